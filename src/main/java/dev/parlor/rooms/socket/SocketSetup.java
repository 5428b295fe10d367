package dev.parlor.rooms.socket;

import dev.parlor.platform.pools.LazyExecutor;
import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import dev.parlor.players.security.OpenSockets;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.util.Collections;
import java.util.Enumeration;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketHttpHeaders;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.server.standard.ServletServerContainerFactoryBean;

/** Serves {@code /ws}, with as little memory a socket as Tomcat allows. */
@Configuration(proxyBeanMethods = false)
@EnableWebSocket
class SocketSetup implements WebSocketConfigurer {
    private static final String PATH = "/ws";

    /** Tomcat keeps five buffers for each socket, by default of 8 KiB. Nearly every message fits into one of these. */
    private static final String BUFFER_BYTES = "2048";

    static {
        System.setProperty("org.apache.tomcat.websocket.DEFAULT_BUFFER_SIZE", BUFFER_BYTES);
    }

    private final WebSocketHandler handler;

    private final SocketAdmission admission;

    SocketSetup(SocketHandler handler, OpenSockets sockets, SocketAdmission admission) {
        this.admission = admission;
        this.handler = admission.before(sockets.watching(handler));
    }

    /** The security filter has checked the origin, where a cookie makes it matter. */
    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        registry.addHandler(handler, PATH).addInterceptors(admission).setAllowedOriginPatterns("*");
    }

    @Bean
    static WebServerFactoryCustomizer<TomcatServletWebServerFactory> connector(ObjectProvider<Pools> pools) {
        return factory -> {
            factory.setProtocol(SocketProtocol.class.getName());
            factory.addConnectorCustomizers(connector -> {
                connector.setProperty("socket.appReadBufSize", BUFFER_BYTES);
                connector.setProperty("socket.appWriteBufSize", BUFFER_BYTES);
                ((SocketProtocol) connector.getProtocolHandler())
                        .readSocketsOn(new LazyExecutor(
                                pools.getObject().start(Pool.SOCKETS).getThreadPoolExecutor()));
            });
        };
    }

    @Bean
    ServletServerContainerFactoryBean socketBuffers() {
        var container = new ServletServerContainerFactoryBean();
        container.setMaxTextMessageBufferSize(1024);
        container.setMaxBinaryMessageBufferSize(256);
        return container;
    }

    /** Compression takes about 200 KiB a socket, and Tomcat agrees to it whenever it sees the offer. */
    @Bean
    FilterRegistrationBean<Filter> hideCompressionOffer() {
        var registration = new FilterRegistrationBean<Filter>((request, response, chain) ->
                chain.doFilter(new WithoutExtensions((HttpServletRequest) request), response));
        registration.addUrlPatterns(PATH);
        return registration;
    }

    private static final class WithoutExtensions extends HttpServletRequestWrapper {
        WithoutExtensions(HttpServletRequest request) {
            super(request);
        }

        @Override
        public Enumeration<String> getHeaders(String name) {
            return WebSocketHttpHeaders.SEC_WEBSOCKET_EXTENSIONS.equalsIgnoreCase(name)
                    ? Collections.emptyEnumeration()
                    : super.getHeaders(name);
        }
    }
}
