package dev.parlor.site;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.springframework.context.MessageSource;

/** Times as the templates show them: in the site's zone and the page's language. */
public record Formats(MessageSource texts, ZoneId zone, Locale locale) {
    /** Milliseconds as a stopwatch shows them. */
    public String stopwatch(long ms) {
        return ms < 60_000
                ? texts.getMessage(
                        "page.format.seconds",
                        new Object[] {String.format(Locale.ROOT, "%d.%03d", ms / 1000, ms % 1000)},
                        locale)
                : String.format(Locale.ROOT, "%d:%02d.%03d", ms / 60_000, ms / 1000 % 60, ms % 1000);
    }

    /** In megabytes or gigabytes, to a tenth. */
    public String size(long bytes) {
        boolean isLarge = bytes >= 1e9;
        double tenths = Math.ceil(bytes / (isLarge ? 1e8 : 1e5));
        return texts.getMessage(
                isLarge ? "page.format.gigabytes" : "page.format.megabytes", new Object[] {tenths / 10}, locale);
    }

    /** By the pattern in the text {@code page.format.<style>}. */
    public String time(long at, String style) {
        return DateTimeFormatter.ofPattern(texts.getMessage("page.format." + style, null, locale), locale)
                .format(Instant.ofEpochMilli(at).atZone(zone));
    }
}
