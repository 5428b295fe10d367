package dev.parlor.app.host;

import dev.parlor.platform.peers.Peers;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.core.env.Environment;

/** What the jar does besides running the site. A command reads the site's settings, from the same places. */
public final class Commands {
    private static final String USAGE =
            "java -jar parlor.jar [backup FILE | restore FILE [--replace] | move-to-postgresql] [--SETTING=VALUE ...]";

    /** Stands in for the site, so that Spring reads the settings and starts nothing. */
    private static final class NoSite {}

    private Commands() {}

    public static boolean isAmong(String... arguments) {
        return !words(arguments).isEmpty() || List.of(arguments).contains("--help");
    }

    /** Returns what to tell the host. */
    public static String run(String... arguments) {
        if (List.of(arguments).contains("--help") || words(arguments).equals(List.of("help"))) {
            return "Usage: " + USAGE;
        }
        var reader = new SpringApplication(NoSite.class);
        reader.setWebApplicationType(WebApplicationType.NONE);
        reader.setLogStartupInfo(false);
        try (var context = reader.run(arguments)) {
            return run(context.getEnvironment(), arguments);
        }
    }

    static String run(Environment settings, String... arguments) {
        List<String> words = words(arguments);
        String name = words.get(0);
        DataFolder folder = DataFolder.of(settings);
        try {
            if (words.equals(List.of("move-to-postgresql"))) {
                return Move.run(folder, settings);
            } else if (words.size() != 2 || !Set.of("backup", "restore").contains(name)) {
                throw new HostError("\"" + name + "\" is not understood here. Usage: " + USAGE);
            } else if (settings.matchesProfiles(Peers.PROFILE)) {
                throw new HostError(
                        name + " is for the embedded database; with PostgreSQL, use pg_dump and pg_restore");
            }
            Path file = Path.of(words.get(1)).toAbsolutePath().normalize();
            return name.equals("backup")
                    ? Backups.write(folder, file)
                    : Backups.restore(file, folder, List.of(arguments).contains("--replace"));
        } catch (IOException | SQLException e) {
            throw new HostError(name + " failed: " + HostError.causeOf(e));
        }
    }

    private static List<String> words(String... arguments) {
        return Stream.of(arguments)
                .filter(argument -> !argument.startsWith("--") && !argument.isBlank())
                .toList();
    }
}
