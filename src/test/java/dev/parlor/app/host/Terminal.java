package dev.parlor.app.host;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.StandardEnvironment;

/** The jar's commands, in this JVM. */
public final class Terminal {
    private Terminal() {}

    static StandardEnvironment settings(String... arguments) {
        var settings = new StandardEnvironment();
        settings.getPropertySources().addFirst(new SimpleCommandLinePropertySource(arguments));
        return settings;
    }

    /** What the command prints, whether it succeeds or not. */
    public static String run(Path dataDir, String... words) {
        String[] arguments = Stream.concat(Stream.of(words), Stream.of("--parlor.data-dir=" + dataDir))
                .toArray(String[]::new);
        try {
            return Commands.run(settings(arguments), arguments);
        } catch (RuntimeException e) {
            return HostError.describe(e);
        }
    }
}
