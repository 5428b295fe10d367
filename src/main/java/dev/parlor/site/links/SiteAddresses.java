package dev.parlor.site.links;

import dev.parlor.platform.settings.Settings;
import java.io.IOException;
import java.net.URI;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Chooses the site's address for an invitation, and prints it for the host at start-up. */
@Component
record SiteAddresses(Settings settings, ServerProperties server) {
    /** Looks at the network each time, since a laptop moves from one to another. */
    SiteAddress forInviter(URI used, int port) {
        return SiteAddress.choose(settings.publicUrl(), used, port, Network.ofThisMachine(server.getAddress()));
    }

    @EventListener
    @SuppressWarnings("SystemOut") // For the person at the terminal, whatever the log levels are.
    void announce(ApplicationReadyEvent ready) {
        int port = ready.getApplicationContext().getEnvironment().getRequiredProperty("local.server.port", int.class);
        var bound = server.getAddress();
        boolean everywhere = bound == null || bound.isAnyLocalAddress();
        String host = everywhere
                ? "localhost"
                : Network.ofThisMachine(bound).localAddress().orElseThrow();
        String scheme = server.getSsl() != null && server.getSsl().isEnabled() ? "https" : "http";
        var own = URI.create(scheme + "://" + host + ":" + port);
        System.out.printf(
                "%nParlor is open.%n  On this computer:  %s%n  %s%n  Data folder:       %s%n%n",
                own, forFriends(forInviter(own, port)), settings.dataFolder());
        if (!settings.openWith().isBlank()) {
            open(own);
        }
    }

    private void open(URI address) {
        try {
            new ProcessBuilder(settings.openWith(), address.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            LoggerFactory.getLogger(SiteAddresses.class)
                    .warn("No browser could be opened, so open {} yourself: {}", address, e.getMessage());
        }
    }

    static String forFriends(SiteAddress address) {
        return switch (address.reach()) {
            case ANYONE -> "For everyone:      " + address.origin();
            case SAME_NETWORK -> "On this network:   " + address.origin();
            case LOOPBACK -> "On this network:   closed; start without --server.address to let friends in";
            case CONTAINER -> "On this network:   the container's host; set PARLOR_PUBLIC_URL to its address";
            case OFFLINE -> "On this network:   this computer is on no network";
        };
    }
}
