FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml .
COPY src/main src/main
COPY frontend/src frontend/src
RUN mvn --batch-mode --quiet -DskipTests -Dmaven.test.skip=true package \
 && java -Djarmode=tools -jar target/parlor.jar extract --destination /app

# The Alpine image of this Java exists for amd64 alone.
FROM eclipse-temurin:17-jre-noble
RUN useradd --uid 10001 parlor && install -d -o parlor /data
COPY --from=build /app /app
COPY jvm.options /app
# A trial start stores the classes that it loads, and every later start maps them ready-made.
RUN java -Xshare:dump >/dev/null \
 && java @/app/jvm.options -XX:ArchiveClassesAtExit=/app/parlor.jsa -Xlog:cds*=off -Dspring.context.exit=onRefresh \
      -jar /app/parlor.jar --parlor.data-dir=/tmp/trial \
 && rm -r /tmp/trial \
 && ln -s /app/parlor.jar /parlor.jar
USER parlor
ENV PARLOR_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
# /readyz stays on the site's port when the management has one of its own.
HEALTHCHECK --interval=10s --start-period=120s CMD wget -q --spider "http://127.0.0.1:${SERVER_PORT:-8080}/readyz"
ENTRYPOINT ["java", "@/app/jvm.options", "-XX:SharedArchiveFile=/app/parlor.jsa", "-XX:MaxRAMPercentage=50", "-jar", "/app/parlor.jar"]
