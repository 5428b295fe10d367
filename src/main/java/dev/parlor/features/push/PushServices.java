package dev.parlor.features.push;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The push services that the site may post to. A browser names its own endpoint, so without this list anybody could aim the server at any address.
 *
 * @param origins each a scheme and a host, which may begin with {@code *.}, and perhaps a port
 */
record PushServices(List<String> origins) {
    static final int LONGEST_ENDPOINT = 2_048;

    /** Strict, so that no reader of addresses can find another host in it than this one does. */
    private static final Pattern ENDPOINT = Pattern.compile(
            "(https?://)([a-z0-9][a-z0-9.-]{0,252}(?::[0-9]{1,5})?)/(?:[A-Za-z0-9._~:/?=&+@!$,;*-]|%\\p{XDigit}{2})*+");

    boolean allow(String endpoint) {
        Matcher parts = ENDPOINT.matcher(endpoint);
        return endpoint.length() <= LONGEST_ENDPOINT
                && parts.matches()
                && origins.stream()
                        .anyMatch(origin -> names(origin.toLowerCase(Locale.ROOT), parts.group(1), parts.group(2)));
    }

    private static boolean names(String origin, String scheme, String hostAndPort) {
        return origin.startsWith(scheme + "*.")
                ? hostAndPort.endsWith(origin.substring(scheme.length() + 1))
                : origin.equals(scheme + hostAndPort);
    }
}
