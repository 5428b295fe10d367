package dev.parlor.site.links;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What this machine knows of how it can be reached. Finding out sends nothing.
 *
 * @param localAddress its address on the local network
 */
record Network(boolean inContainer, boolean boundToLoopback, Optional<String> localAddress) {
    /** Bridges of containers and virtual machines, and tunnels, lead to no friend's phone. */
    private static final Pattern VIRTUAL = Pattern.compile(
            "(?i)^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|cni|podman|lxc|lxd|u?tun|tap|wg|zt|tailscale).*|.*(virtual|vmware|vpn).*");

    static Network ofThisMachine(@Nullable InetAddress bound) {
        boolean inContainer = Files.exists(Path.of("/.dockerenv"))
                || Files.exists(Path.of("/run/.containerenv"))
                || System.getenv("KUBERNETES_SERVICE_HOST") != null;
        if (bound == null || bound.isAnyLocalAddress()) {
            return new Network(inContainer, false, findLocalAddress());
        }
        String host = bound instanceof Inet4Address ? bound.getHostAddress() : "[" + bound.getHostAddress() + "]";
        return new Network(inContainer, bound.isLoopbackAddress(), Optional.of(host));
    }

    private static Optional<String> findLocalAddress() {
        try {
            return NetworkInterface.networkInterfaces()
                    .filter(Network::leadsOutside)
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .min(Comparator.comparing((InetAddress address) -> !address.isSiteLocalAddress())
                            .thenComparing(address -> !address.getHostAddress().startsWith("192.168.")))
                    .map(InetAddress::getHostAddress);
        } catch (SocketException e) {
            return Optional.empty();
        }
    }

    private static boolean leadsOutside(NetworkInterface card) {
        try {
            return card.isUp()
                    && !card.isLoopback()
                    && !VIRTUAL.matcher(card.getName() + " " + card.getDisplayName())
                            .matches();
        } catch (SocketException e) {
            return false;
        }
    }
}
