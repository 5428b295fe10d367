package dev.parlor.settings;

import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The {@code parlor.*} settings.
 *
 * @param publicUrl the address that invitations carry, or empty
 * @param adminPassword empty where there is to be no admin page
 * @param longestPause a running server that stands still for longer, as a sleeping laptop does, counts as down
 */
@ConfigurationProperties("parlor")
public record Settings(
        @DefaultValue("./data") String dataDir,
        @DefaultValue LimitSettings limits,
        @DefaultValue("") String publicUrl,
        @DefaultValue("UTC") ZoneId timeZone,
        @DefaultValue("15s") Duration longestPause,
        @DefaultValue("") String adminPassword,
        @DefaultValue Set<String> disabledGames,
        @DefaultValue("true") boolean publishing,
        @DefaultValue("true") boolean freeTextNames) {

    public record LimitSettings(@DefaultValue("true") boolean enabled) {}

    public Settings {
        publicUrl = publicUrl.strip().replaceAll("/+$", "");
        if (!publicUrl.isEmpty() && !publicUrl.matches("(?i)https?://[^/?#@\\s]+")) {
            throw new IllegalArgumentException("parlor.public-url must be http:// or https:// and a host, with no path,"
                    + " such as https://games.example.org, but is " + publicUrl);
        }
    }

    /** A shell leaves {@code ~} as it is after an equals sign. */
    public Path dataFolder() {
        boolean atHome = dataDir.equals("~") || dataDir.startsWith("~/");
        return Path.of(atHome ? System.getProperty("user.home") + dataDir.substring(1) : dataDir)
                .toAbsolutePath()
                .normalize();
    }
}
