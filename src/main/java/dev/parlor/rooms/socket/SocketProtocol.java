package dev.parlor.rooms.socket;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/**
 * Tomcat's own protocol, but sockets have threads of their own, so that no move waits in line behind HTTP requests. Tomcat makes it
 * by its name.
 */
public final class SocketProtocol extends Http11NioProtocol {
    public SocketProtocol() {
        super(new Endpoint());
    }

    void readSocketsOn(Executor threads) {
        ((Endpoint) getEndpoint()).forSockets = threads;
    }

    private static final class Endpoint extends NioEndpoint {
        private @Nullable Executor forSockets;

        @Override
        public boolean processSocket(
                @Nullable SocketWrapperBase<NioChannel> socket, SocketEvent event, boolean dispatch) {
            if (dispatch
                    && forSockets != null
                    && socket != null
                    && socket.getCurrentProcessor() instanceof Processor reader
                    && reader.isUpgrade()) {
                try {
                    forSockets.execute(createSocketProcessor(socket, event));
                    return true;
                } catch (RejectedExecutionException closing) {
                    return false;
                }
            }
            return super.processSocket(socket, event, dispatch);
        }

        @Override
        public Executor getExecutor() {
            return SendCallbacks.ofThisThread().orElseGet(super::getExecutor);
        }
    }
}
