FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml .
COPY src/main src/main
COPY frontend/src frontend/src
RUN mvn --batch-mode --quiet -Dmaven.test.skip=true package

FROM eclipse-temurin:17-jre-alpine
RUN adduser -S -u 10001 parlor && install -d -o parlor /data
COPY --from=build /build/target/parlor.jar /parlor.jar
USER parlor
ENV PARLOR_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=60s CMD ["wget", "-q", "--spider", "http://127.0.0.1:8080/actuator/health"]
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=50", "-jar", "/parlor.jar"]
