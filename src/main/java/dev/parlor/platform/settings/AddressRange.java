package dev.parlor.platform.settings;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.regex.Pattern;

/** One IP address, or a CIDR range of them. */
public record AddressRange(InetAddress first, int prefixBits) {
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern LITERAL =
            Pattern.compile("(" + OCTET + "\\.){3}" + OCTET + "|[\\p{XDigit}]{0,4}:[\\p{XDigit}:.]{1,44}");

    /** Empty unless the text is an address in digits. No name is ever looked up. */
    public static Optional<InetAddress> address(String text) {
        try {
            return LITERAL.matcher(text).matches()
                    ? Optional.of(InetAddress.getByName(text.contains(":") ? "[" + text + "]" : text))
                    : Optional.empty();
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }

    static Optional<AddressRange> parse(String text) {
        String[] parts = text.strip().split("/", 2);
        return address(parts[0]).flatMap(first -> {
            int allBits = first.getAddress().length * Byte.SIZE;
            int bits = parts.length == 1 ? allBits : parts[1].matches("\\d{1,3}") ? Integer.parseInt(parts[1]) : -1;
            return bits < 0 || bits > allBits ? Optional.empty() : Optional.of(new AddressRange(first, bits));
        });
    }

    public boolean contains(InetAddress address) {
        byte[] ours = first.getAddress();
        byte[] theirs = address.getAddress();
        return ours.length == theirs.length
                && new BigInteger(1, ours).xor(new BigInteger(1, theirs)).bitLength()
                        <= ours.length * Byte.SIZE - prefixBits;
    }
}
