package dev.parlor.support;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A Redis or Valkey of the tests' own, on loopback, which stores nothing. */
public final class RedisServer implements AutoCloseable {
    private static final String PASSWORD = "for-tests";

    public final int port = Programs.freePort();
    private final Path program = Programs.find(List.of("redis-server", "valkey-server"))
            .orElseGet(() -> Programs.missing("redis-server or valkey-server on the PATH"));
    private final Path folder = Programs.newFolder("redis");
    private Process process;

    public RedisServer() {
        start();
    }

    public List<String> settings() {
        return List.of(
                "--spring.data.redis.host=127.0.0.1",
                "--spring.data.redis.port=" + port,
                "--spring.data.redis.password=" + PASSWORD);
    }

    public void start() {
        process = Programs.start(
                List.of(
                        program.toString(),
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        "" + port,
                        "--save",
                        "",
                        "--dir",
                        folder.toString(),
                        "--requirepass",
                        PASSWORD),
                folder.resolve("log"),
                () -> Programs.listens(port));
    }

    /** Runs one command by the server's own client, and returns what that prints. */
    public String command(String... words) {
        return Programs.run(Stream.concat(
                                Stream.of("redis-cli", "--no-auth-warning", "-p", "" + port, "-a", PASSWORD),
                                Stream.of(words))
                        .toList())
                .strip();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
