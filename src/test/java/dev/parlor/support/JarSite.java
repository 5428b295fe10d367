package dev.parlor.support;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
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

    public void start() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // With only the quick compiler, the many starts are shorter.
        var command = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-jar", "target/parlor.jar"));
        command.addAll(arguments);
        try {
            process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(logFile().toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        await().atMost(PATIENCE.multipliedBy(2)).until(() -> !process.isAlive() || log().contains("Parlor is open"));
        if (!process.isAlive()) {
            throw new IllegalStateException("the jar did not start:\n" + log());
        }
    }

    /** SIGKILL, where there are signals. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** What the process has printed since its last start. */
    public String log() {
        try {
            return Files.readString(logFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        kill();
    }

    private Path logFile() {
        return dataDir.resolve("output.log");
    }
}
