package dev.parlor.platform.settings;

import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/**
 * The {@code parlor.*} settings.
 *
 * @param publicUrl the address that invitations carry, or empty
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

    public Settings {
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

    /** A shell leaves {@code ~} as it is after an equals sign. */
    public Path dataFolder() {
        boolean atHome = dataDir.equals("~") || dataDir.startsWith("~/");
        return Path.of(atHome ? System.getProperty("user.home") + dataDir.substring(1) : dataDir)
                .toAbsolutePath()
                .normalize();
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
}
