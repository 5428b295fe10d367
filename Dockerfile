FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml .
COPY src/main src/main
COPY frontend/src frontend/src
RUN mvn --batch-mode --quiet -Dmaven.test.skip=true package

FROM eclipse-temurin:17-jre
RUN useradd --system --uid 10001 parlor && install -d -o parlor /data
COPY --from=build /build/target/parlor.jar /parlor.jar
USER parlor
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["java", "-jar", "/parlor.jar", "--parlor.data-dir=/data"]
