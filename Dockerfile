FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml .
COPY src/main src/main
COPY frontend/src frontend/src
RUN mvn --batch-mode --quiet -DskipTests -Dmaven.test.skip=true package \
 && java -Djarmode=tools -jar target/parlor.jar extract --destination /app

FROM eclipse-temurin:17-jre-alpine
RUN adduser -S -u 10001 parlor && install -d -o parlor /data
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
HEALTHCHECK --interval=10s --start-period=60s CMD ["wget", "-q", "--spider", "http://127.0.0.1:8080/actuator/health"]
ENTRYPOINT ["java", "@/app/jvm.options", "-XX:SharedArchiveFile=/app/parlor.jsa", "-XX:MaxRAMPercentage=50", "-jar", "/app/parlor.jar"]
