package dev.parlor.platform.settings;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a site's origin and its {@code Host} header equal. A proxy may name a usual port, which a browser leaves out. */
public final class Hosts {
    private static final Pattern SCHEME_OR_USUAL_PORT = Pattern.compile("^https?://|:(80|443)$");

    private Hosts() {}

    public static String of(@Nullable String originOrHost) {
        return originOrHost == null
                ? ""
                : SCHEME_OR_USUAL_PORT
                        .matcher(originOrHost.toLowerCase(Locale.ROOT))
                        .replaceAll("");
    }
}
