package dev.parlor.app.host;

import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.settings.Settings;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationEnvironmentPreparedEvent;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.ApplicationListener;
import org.springframework.core.env.Environment;

/** Looks for the usual reasons why a site cannot start, before anything is opened or changed. */
public final class Preflight implements ApplicationListener<ApplicationEnvironmentPreparedEvent> {
    private static final Logger LOG = LoggerFactory.getLogger(Preflight.class);
    private static final int USUAL_PORT = 8080;

    @Override
    public void onApplicationEvent(ApplicationEnvironmentPreparedEvent event) {
        check(event.getEnvironment());
        unknownSettings(event.getArgs())
                .forEach(name -> LOG.warn("{} is no setting of Parlor, and does nothing", name));
    }

    static void check(Environment environment) {
        DataFolder folder = DataFolder.of(environment);
        ServerProperties server = Binder.get(environment).bindOrCreate("server", ServerProperties.class);
        for (String setting : List.of("server.request.header.forwarded.strategy", "server.forward-headers-strategy")) {
            if (!environment.getProperty(setting, "none").equalsIgnoreCase("none")) {
                throw new HostError(setting + " must stay none; name the proxy in parlor.trusted-proxies");
            }
        }
        for (String setting : List.of("server.servlet.context-path", "spring.mvc.servlet.path")) {
            if (!environment.getProperty(setting, "").matches("/?")) {
                throw new HostError(setting + " cannot be used, since every address of the site begins at the root;"
                        + " give it a host name of its own, such as games.example.org");
            }
        }
        if (environment.matchesProfiles(Peers.PROFILE)) {
            if (Binder.get(environment)
                    .bindOrCreate("parlor", Settings.class)
                    .backups()
                    .areScheduled()) {
                throw new HostError(
                        "parlor.backups.every is for the embedded database; with PostgreSQL, schedule pg_dump");
            }
            try {
                PostgreSql.connect(environment).close();
            } catch (SQLException e) {
                throw new HostError("the database hung up: " + HostError.causeOf(e));
            }
        } else {
            folder.create();
            folder.requireUnused();
        }
        checkPort(server.getAddress(), Objects.requireNonNullElse(server.getPort(), USUAL_PORT));
    }

    /** Only a warning, so that going back to an older release needs no change of settings. */
    static List<String> unknownSettings(String... arguments) {
        List<String> known = Stream.concat(
                        Stream.of(Settings.class.getRecordComponents()).map(RecordComponent::getName),
                        Stream.of("solver", "frontendDir"))
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toList();
        return Stream.of(arguments)
                .filter(argument -> argument.startsWith("--parlor."))
                .map(argument -> argument.substring("--".length()).split("=", 2)[0])
                .filter(name -> !known.contains(
                        name.split("[.\\[]", -1)[1].replaceAll("[-_]", "").toLowerCase(Locale.ROOT)))
                .toList();
    }

    private static void checkPort(@Nullable InetAddress address, int port) {
        if (port < 0 || port > 0xFFFF) {
            throw new HostError("server.port must be from 0 to 65535, but is " + port);
        }
        try (var probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(address, port));
        } catch (IOException e) {
            String where = "port " + port + (address == null ? "" : " of " + address.getHostAddress());
            throw String.valueOf(e.getMessage()).contains("in use")
                    ? HostError.portInUse(port)
                    : new HostError("cannot listen on " + where + " (" + e.getMessage()
                            + "); see --server.port and --server.address");
        }
    }
}
