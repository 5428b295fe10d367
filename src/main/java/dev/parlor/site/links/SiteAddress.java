package dev.parlor.site.links;

import java.net.URI;
import java.util.regex.Pattern;

/** The address that an invitation carries, and who can open it. */
public record SiteAddress(String origin, Reach reach) {
    public enum Reach {
        ANYONE,
        SAME_NETWORK,
        /** Only this computer: the server listens on loopback alone. */
        LOOPBACK,
        /** Only this computer, as far as a container can tell. */
        CONTAINER,
        /** Only this computer: it is on no network. */
        OFFLINE
    }

    private static final Pattern THIS_COMPUTER =
            Pattern.compile("(?i)(.+\\.)?localhost\\.?|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[(::1?|(0:){7}1)]");

    /** With Tailscale's: 100.64.0.0/10, and the names under ts.net. */
    private static final Pattern LOCAL_NETWORK = Pattern.compile(
            "(?i)(10(\\.\\d+)|192\\.168|169\\.254|172\\.(1[6-9]|2\\d|3[01])|100\\.(6[4-9]|[7-9]\\d|1[01]\\d|12[0-7]))(\\.\\d+){2}|"
                    + "\\[(f[cd]|fe80).*|[^.:]+|.+\\.(local|lan|internal|home\\.arpa|ts\\.net)");

    /**
     * @param publicUrl the host's setting, or empty
     * @param used the address in the inviter's browser
     * @param port the port that the server listens on, which a proxy or tunnel may hide from the browser
     */
    static SiteAddress choose(String publicUrl, URI used, int port, Network network) {
        if (!publicUrl.isEmpty()) {
            return new SiteAddress(publicUrl, Reach.ANYONE);
        }
        String origin = used.getScheme() + "://" + used.getRawAuthority();
        String host = used.getRawAuthority().replaceFirst(":\\d+$", "");
        if (!THIS_COMPUTER.matcher(host).matches()) {
            return new SiteAddress(origin, LOCAL_NETWORK.matcher(host).matches() ? Reach.SAME_NETWORK : Reach.ANYONE);
        } else if (network.boundToLoopback()) {
            return new SiteAddress(origin, Reach.LOOPBACK);
        } else if (network.inContainer()) {
            return new SiteAddress(origin, Reach.CONTAINER);
        }
        return network.localAddress()
                .map(local -> new SiteAddress(used.getScheme() + "://" + local + ":" + port, Reach.SAME_NETWORK))
                .orElse(new SiteAddress(origin, Reach.OFFLINE));
    }
}
