<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes target/Parlor: the site, a Java runtime for this system, and a script that starts both. -->
<project name="bundle" default="bundle">
  <property name="bundle" location="target/Parlor"/>
  <!-- java.se has the standard modules; the rest are for ciphers, languages, metrics and libraries that use Unsafe. -->
  <property name="modules" value="java.se,jdk.charsets,jdk.crypto.ec,jdk.localedata,jdk.management,jdk.net,jdk.unsupported,jdk.zipfs"/>
  <condition property="script" value="start.cmd"><os family="windows"/></condition>
  <!-- The Finder opens a .command file in a terminal. -->
  <condition property="script" value="start.command" else="start.sh"><os family="mac"/></condition>
  <condition property="source" value="start.cmd" else="start.sh"><os family="windows"/></condition>
  <condition property="opener" value="open" else="xdg-open"><os family="mac"/></condition>

  <target name="bundle">
    <!-- The folder may have been played in, so its data stays. -->
    <delete dir="${bundle}/runtime"/>
    <delete dir="${bundle}/app"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules ${modules} --strip-java-debug-attributes --no-header-files --no-man-pages"/>
      <arg value="--output"/>
      <arg file="${bundle}/runtime"/>
    </exec>
    <!-- Unpacked, it starts sooner. -->
    <java jar="target/parlor.jar" fork="true" failonerror="true">
      <jvmarg value="-Djarmode=tools"/>
      <arg line="extract --destination"/>
      <arg file="${bundle}/app"/>
    </java>
    <copy file="jvm.options" todir="${bundle}/app"/>
    <copy file="src/bundle/${source}" tofile="${bundle}/${script}" overwrite="true">
      <filterset><filter token="opener" value="${opener}"/></filterset>
    </copy>
    <copy file="src/bundle/README.txt" todir="${bundle}" overwrite="true">
      <filterset><filter token="script" value="${script}"/></filterset>
    </copy>
    <chmod file="${bundle}/${script}" perm="755"/>
    <echo message="Start ${bundle}${file.separator}${script}, or zip its folder."/>
  </target>
</project>
