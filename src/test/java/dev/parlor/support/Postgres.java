package dev.parlor.support;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** A PostgreSQL server of the tests' own, on loopback. */
public final class Postgres implements AutoCloseable {
    /** It refuses to run as root. */
    private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

    private static Postgres shared;

    public final int port = Programs.freePort();
    private final Path programs = findPrograms();
    private final Path folder;
    private final AtomicInteger databases = new AtomicInteger();
    private boolean running;

    public Postgres() {
        try {
            // Not under target, which another user may be unable to reach.
            folder = Files.createTempDirectory("parlor-postgres");
            if (IS_ROOT) {
                Files.setOwner(
                        folder,
                        folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        asOwner("initdb", "--username=parlor", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        start();
    }

    /** One server for all the tests that do it no harm. */
    public static synchronized Postgres shared() {
        if (shared == null) {
            shared = new Postgres();
        }
        return shared;
    }

    /** Makes an empty database, and returns its name. */
    public String newDatabase() {
        String name = "parlor_" + databases.incrementAndGet();
        client("createdb", name);
        return name;
    }

    /** What a site needs to reach a database through this port. */
    public static List<String> settings(int port, String database) {
        return List.of(
                "--spring.profiles.active=cluster",
                "--spring.datasource.url=jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?sslmode=disable",
                "--spring.datasource.username=parlor");
    }

    /** Runs one of PostgreSQL's own clients, such as {@code psql}, against this server. */
    public String client(String program, String... arguments) {
        var command = new ArrayList<>(List.of(
                programs.resolve(program).toString(), "--host=127.0.0.1", "--port=" + port, "--username=parlor"));
        command.addAll(List.of(arguments));
        return Programs.run(command);
    }

    public synchronized void start() {
        String options =
                "-c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c max_connections=300 -p " + port;
        asOwner("pg_ctl", "start", "--wait", "--log=" + folder.resolve("log"), "--options=" + options);
        running = true;
    }

    /** With no goodbye and no checkpoint. */
    public synchronized void crash() {
        asOwner("pg_ctl", "stop", "--wait", "--mode=immediate");
        running = false;
    }

    @Override
    public synchronized void close() {
        if (running) {
            crash();
        }
        FileSystemUtils.deleteRecursively(folder.toFile());
    }

    private void asOwner(String program, String... arguments) {
        var command = new ArrayList<String>(
                IS_ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups") : List.of());
        command.addAll(List.of(
                "env",
                "--chdir=" + folder,
                programs.resolve(program).toString(),
                "--pgdata=" + folder.resolve("data")));
        command.addAll(List.of(arguments));
        Programs.run(command);
    }

    private static Path findPrograms() {
        File[] versions = Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
        Path[] debian = Stream.of(versions)
                .map(version -> version.toPath().resolve("bin"))
                .toArray(Path[]::new);
        // Debian keeps the server's programs off the PATH.
        return Stream.of(debian)
                .map(folder -> folder.resolve("initdb"))
                .filter(Files::isExecutable)
                .findFirst()
                .or(() -> Programs.find(List.of("initdb")))
                .orElseGet(() -> Programs.missing("PostgreSQL's initdb on the PATH or under /usr/lib/postgresql"))
                .getParent();
    }
}
