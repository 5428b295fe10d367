package dev.parlor.platform.http;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the pages that people open from the addresses that programs ask for. */
public final class Pages {
    private static final Pattern FOR_PROGRAMS = Pattern.compile("/(api|assets|actuator|ws|livez|readyz)(/.*)?");

    private Pages() {}

    public static boolean isAskedFor(HttpServletRequest request) {
        return Set.of("GET", "HEAD").contains(request.getMethod())
                && !FOR_PROGRAMS.matcher(request.getRequestURI()).matches();
    }
}
