package dev.parlor.support;

import dev.parlor.platform.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A running Parlor on loopback, with a data folder of its own under {@code target}. */
public abstract class Site implements AutoCloseable {
    /** Only bounds a test that has failed; no test passes or fails by speed. */
    public static final Duration PATIENCE = Duration.ofSeconds(60);

    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public final int port = Programs.freePort();
    public final Path dataDir = Programs.newFolder("data");
    private final List<String> arguments = new ArrayList<>();
    private boolean hasDatabase;

    protected Site(String... settings) {
        arguments.addAll(
                List.of("--server.address=127.0.0.1", "--server.port=" + port, "--parlor.data-dir=" + dataDir));
        arguments.addAll(List.of(settings));
        // Each site would else spend seconds of processor time on tables that few tests need.
        if (!isSet("parlor.solver.tables")) {
            arguments.add("--parlor.solver.tables=false");
        }
        hasDatabase = isSet("spring.datasource.url");
    }

    /** With {@code -Dparlor.tests.database=postgresql}, every site gets a PostgreSQL database and a Redis of its own. */
    protected List<String> arguments() {
        if (!hasDatabase && System.getProperty("parlor.tests.database", "h2").equals("postgresql")) {
            arguments.addAll(
                    Postgres.settings(Postgres.shared().port, Postgres.shared().newDatabase()));
            arguments.addAll(new RedisServer().settings());
            hasDatabase = true;
        }
        return arguments;
    }

    private boolean isSet(String setting) {
        return arguments.stream().anyMatch(argument -> argument.startsWith("--" + setting + "="));
    }

    @Override
    public abstract void close();

    public String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    /** Headers come as names and values in turn. */
    public Answer get(String path, String... headers) {
        return send("GET", path, "", headers);
    }

    public Answer send(String method, String path, String body, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(url(path)))
                .timeout(PATIENCE)
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        if (headers.length > 0) {
            request.headers(headers);
        }
        try {
            return new Answer(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public Answer post(String path, Object... fields) {
        return send("POST", path, body(fields));
    }

    /** A JSON object, from its names and values in turn. */
    public static String body(Object... fields) {
        var object = new LinkedHashMap<Object, Object>();
        for (int index = 0; index < fields.length; index += 2) {
            object.put(fields[index], fields[index + 1]);
        }
        return Json.write(object);
    }

    public Guest guest() {
        return new Guest(this, send("POST", "/api/players", "{}").json());
    }

    public Guest guest(String name) {
        return new Guest(
                this,
                send("POST", "/api/players", Json.write(Map.of("name", name))).json());
    }

    public Guest bot() {
        return new Guest(this, send("POST", "/api/players", "{\"bot\":true}").json());
    }

    public record Answer(HttpResponse<String> response) {
        public int status() {
            return response.statusCode();
        }

        public String body() {
            return response.body();
        }

        public JsonNode json() {
            return Json.MAPPER.readTree(response.body());
        }

        /** A field of the body; the whole body if it has none, so that a failure shows the cause. */
        public String text(String field) {
            return json().has(field) ? json().get(field).asString() : body();
        }

        public String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }
    }
}
