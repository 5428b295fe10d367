package dev.parlor.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** The project's own nginx configuration, with only its addresses and folders changed. */
public final class Nginx extends Site {
    private final Process process;

    /** Before two servers. */
    public Nginx(Site first, Site second) {
        this(first, second, UnaryOperator.identity());
    }

    public Nginx(Site first, Site second, UnaryOperator<String> edit) {
        Path program = Programs.find(List.of("nginx"), Path.of("/usr/sbin"))
                .orElseGet(() -> Programs.missing("nginx on the PATH"));
        Path file = dataDir.resolve("nginx.conf");
        try {
            // An address in digits needs no name server, and Debian's nginx cannot use one for an upstream.
            Files.writeString(
                    file,
                    edit.apply(Files.readString(Path.of("docker/nginx.conf"))
                            .replace("/tmp/", dataDir + "/")
                            .replace("listen 8080", "listen 127.0.0.1:" + port)
                            .replaceFirst("resolver .*;", "")
                            .replace("parlor-1:8080 resolve", "127.0.0.1:" + first.port)
                            .replace("parlor-2:8080 resolve", "127.0.0.1:" + second.port)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // As root, its workers would else be nobody, who may not write here.
        String directives = "daemon off; user " + System.getProperty("user.name") + ";";
        process = Programs.start(
                List.of(program.toString(), "-e", "stderr", "-c", file.toString(), "-g", directives),
                dataDir.resolve("log"),
                () -> Programs.listens(port));
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
