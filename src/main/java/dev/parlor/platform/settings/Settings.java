package dev.parlor.platform.settings;

import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/**
 * The {@code parlor.*} settings.
 *
 * @param publicUrl the address that invitations carry, or empty
 * @param siteLogo the path of a picture, or empty
 * @param siteNotice a line under the header, or empty
 * @param openWith a program that is run with the site's address once it is open, or empty
 * @param adminPassword empty where there is to be no admin page
 * @param longestPause a running server that stands still for longer, as a sleeping laptop does, counts as down
 * @param pushServices the only origins that Web Push posts to
 * @param trustedProxies the addresses and CIDR ranges whose forwarded headers count
 * @param keepUnrankedReplays counted from a room's end
 */
@ConfigurationProperties("parlor")
public record Settings(
        @DefaultValue("./data") String dataDir,
        @DefaultValue LimitSettings limits,
        @DefaultValue("") String publicUrl,
        @DefaultValue("Parlor") String siteName,
        @DefaultValue("") String siteLogo,
        @DefaultValue("") String siteNotice,
        @DefaultValue("") String openWith,
        @DefaultValue BackupSettings backups,
        @DefaultValue("UTC") ZoneId timeZone,
        @DefaultValue("15s") Duration longestPause,
        @DefaultValue("") String adminPassword,
        @DefaultValue Set<String> disabledGames,
        @DefaultValue("true") boolean publishing,
        @DefaultValue("true") boolean freeTextNames,
        @DefaultValue("true") boolean friends,
        @DefaultValue("true") boolean challenges,
        @DefaultValue("true") boolean slowGames,
        @DefaultValue("true") boolean push,
        @DefaultValue("true") boolean parties,

        @DefaultValue({
            "https://fcm.googleapis.com",
            "https://*.push.services.mozilla.com",
            "https://*.push.apple.com",
            "https://*.notify.windows.com"
        })
        List<String> pushServices,

        @DefaultValue List<String> trustedProxies,
        @DefaultValue("90d") @DurationUnit(ChronoUnit.DAYS) Duration keepUnrankedReplays) {

    /** The factor multiplies every rate and count, so that a benchmark can run each check. */
    public record LimitSettings(
            @DefaultValue("true") boolean enabled,
            @DefaultValue("1") int factor) {
        private static final int MAX_FACTOR = 1_000_000;

        public LimitSettings {
            if (factor < 1 || factor > MAX_FACTOR) {
                throw new IllegalArgumentException(
                        "parlor.limits.factor must be from 1 to " + MAX_FACTOR + ", but is " + factor);
            }
        }
    }

    /** With {@code every} at zero, there are none. */
    public record BackupSettings(
            @DefaultValue("0") @DurationUnit(ChronoUnit.DAYS)
            Duration every,

            @DefaultValue("7") int keep,
            @DefaultValue("") String dir) {
        public BackupSettings {
            if (!every.isZero() && every.toHours() < 1) {
                throw new IllegalArgumentException("parlor.backups.every must be an hour or more, such as 6h or 1d");
            } else if (keep < 1) {
                throw new IllegalArgumentException("parlor.backups.keep must be 1 or more, but is " + keep);
            }
        }

        public boolean areScheduled() {
            return !every.isZero();
        }
    }

    private static final int LONGEST_NAME = 40;
    private static final int LONGEST_NOTICE = 300;

    public Settings {
        siteName = siteName.isBlank() ? "Parlor" : line("parlor.site-name", siteName, LONGEST_NAME);
        siteNotice = line("parlor.site-notice", siteNotice, LONGEST_NOTICE);
        publicUrl = publicUrl.strip().replaceAll("/+$", "");
        if (!publicUrl.isEmpty() && !publicUrl.matches("(?i)https?://[^/?#@\\s]+")) {
            throw new IllegalArgumentException("parlor.public-url must be http:// or https:// and a host, with no path,"
                    + " such as https://games.example.org, but is " + publicUrl);
        }
        trustedProxies = trustedProxies.stream().filter(text -> !text.isBlank()).toList();
        trustedProxies.forEach(Settings::proxy);
        pushServices = pushServices.stream()
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .toList();
        for (String service : pushServices) {
            if (!service.matches("https?://(\\*\\.)?[A-Za-z0-9.-]+(:\\d{1,5})?")) {
                throw new IllegalArgumentException(
                        "parlor.push-services takes a scheme and a host, with no path, such as https://*.push.example.org, but has "
                                + service);
            }
        }
        if (keepUnrankedReplays.toDays() < 1) {
            throw new IllegalArgumentException("parlor.keep-unranked-replays must be a day or more, such as 30d");
        }
        if (longestPause.toSeconds() < 3) {
            throw new IllegalArgumentException(
                    "parlor.longest-pause must be 3s or more, since the heartbeat comes every 2s");
        }
    }

    public Path dataFolder() {
        return path(dataDir);
    }

    public Path backupFolder() {
        return backups.dir.isBlank() ? dataFolder().resolve("backups") : path(backups.dir);
    }

    public Optional<Path> logoFile() {
        return siteLogo.isBlank() ? Optional.empty() : Optional.of(path(siteLogo));
    }

    /** The host of the public address, if that is HTTPS. */
    public Optional<String> httpsHost() {
        return Optional.of(publicUrl)
                .filter(url -> url.regionMatches(true, 0, "https:", 0, "https:".length()))
                .map(Hosts::of);
    }

    public List<IpAddressMatcher> proxies() {
        return trustedProxies.stream().map(Settings::proxy).toList();
    }

    /** A record's own would show the admin password. */
    @Override
    public String toString() {
        return "Settings[secret]";
    }

    private static IpAddressMatcher proxy(String text) {
        return IpAddresses.range(text)
                .orElseThrow(() -> new IllegalArgumentException(
                        "parlor.trusted-proxies takes addresses and ranges, such as 127.0.0.1,10.0.0.0/8, but has "
                                + text));
    }

    /** A shell leaves {@code ~} as it is after an equals sign. */
    private static Path path(String text) {
        boolean atHome = text.equals("~") || text.startsWith("~/");
        return Path.of(atHome ? System.getProperty("user.home") + text.substring(1) : text)
                .toAbsolutePath()
                .normalize();
    }

    private static String line(String setting, String text, int longest) {
        String line = text.strip().replaceAll("\\s+", " ");
        if (line.codePointCount(0, line.length()) > longest) {
            throw new IllegalArgumentException(setting + " has at most " + longest + " characters");
        }
        return line;
    }
}
