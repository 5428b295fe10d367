package dev.parlor.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Finds and runs the programs that some tests need. */
public final class Programs {
    private Programs() {}

    /** The first of these names on the PATH or in the further folders. */
    public static Optional<Path> find(List<String> names, Path... furtherFolders) {
        return Stream.concat(
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(Path::of),
                        Stream.of(furtherFolders))
                .flatMap(folder -> names.stream().map(folder::resolve))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Skips the test, unless the build has said that every program must be there. */
    public static Path missing(String what) {
        if (Boolean.getBoolean("parlor.tests.require-programs")) {
            throw new AssertionError("this test needs " + what);
        }
        return abort("Skipped: this test needs " + what);
    }

    public static int freePort() {
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path newFolder(String prefix) {
        try {
            return Files.createTempDirectory(Files.createDirectories(Path.of("target", "sites")), prefix)
                    .toAbsolutePath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs to its end, which must be a success, and returns what it printed. */
    public static String run(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue())
                    .as("%s printed %s", command, output)
                    .isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns once it is ready. It ends with this JVM at the latest. */
    public static Process start(List<String> command, Path log, BooleanSupplier isReady) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
            await().atMost(Site.PATIENCE.multipliedBy(2)).until(() -> !process.isAlive() || isReady.getAsBoolean());
            assertThat(process.isAlive())
                    .as("%s printed %s", command, read(log))
                    .isTrue();
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The block of code in this language on a page of the docs. */
    public static String documented(String page, String language) {
        return read(Path.of(page)).split("```" + language + "\n", -1)[1].split("```", -1)[0];
    }

    public static String resource(String name) {
        return read(Path.of("src/test/resources" + name));
    }

    public static boolean listens(int port) {
        try (var probe = new java.net.Socket(InetAddress.getLoopbackAddress(), port)) {
            return probe.isConnected();
        } catch (IOException e) {
            return false;
        }
    }

    public static String read(Path log) {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
