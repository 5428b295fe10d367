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

    /** By the pattern in the text {@code page.format.<style>}. */
    public String time(long at, String style) {
        return DateTimeFormatter.ofPattern(texts.getMessage("page.format." + style, null, locale), locale)
                .format(Instant.ofEpochMilli(at).atZone(zone));
    }
}
