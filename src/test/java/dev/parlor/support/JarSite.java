package dev.parlor.support;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The packaged jar as a process of its own, which a test can kill. */
public final class JarSite extends Site {
    private Process process;

    public JarSite(String... settings) {
        super(settings);
        start();
    }

    /** The command that runs the jar; {@code -X} options go to the JVM. With only the quick compiler, the many starts are shorter. */
    public static List<String> command(List<String> arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ArrayList<>(
                List.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", "target/parlor.jar"));
        arguments.forEach(argument -> command.add(argument.startsWith("-X") ? 1 : command.size(), argument));
        return command;
    }

    public void start() {
        process = Programs.start(command(arguments()), logFile(), () -> log().contains("Parlor is open"));
    }

    public long pid() {
        return process.pid();
    }

    /** SIGTERM, where there are signals. */
    public void stop() {
        process.destroy();
        process.onExit().join();
    }

    /** SIGKILL, where there are signals. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** What the process has printed since its last start. */
    public String log() {
        return Programs.read(logFile());
    }

    @Override
    public void close() {
        kill();
    }

    private Path logFile() {
        return dataDir.resolve("output.log");
    }
}
