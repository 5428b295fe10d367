package dev.parlor.platform.settings;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/** Reads addresses that are written in digits. The JDK and Spring would look anything else up as a name. */
public final class IpAddresses {
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern LITERAL =
            Pattern.compile("(" + OCTET + "\\.){3}" + OCTET + "|[\\p{XDigit}]{0,4}:[\\p{XDigit}:.]{1,44}");

    private IpAddresses() {}

    public static Optional<InetAddress> parse(String text) {
        try {
            return LITERAL.matcher(text).matches()
                    ? Optional.of(InetAddress.getByName(text.contains(":") ? "[" + text + "]" : text))
                    : Optional.empty();
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }

    /** One address, or a CIDR range of them. */
    static Optional<IpAddressMatcher> range(String text) {
        String[] parts = text.strip().split("/", 2);
        String bits = parts.length == 1 ? "" : "/" + parts[1];
        try {
            return parse(parts[0])
                    .filter(first -> bits.matches("(/\\d+)?"))
                    .map(first -> new IpAddressMatcher(first.getHostAddress() + bits));
        } catch (IllegalArgumentException tooManyBits) {
            return Optional.empty();
        }
    }
}
