package dev.parlor.rooms.socket;

import jakarta.websocket.SendHandler;
import jakarta.websocket.SendResult;
import jakarta.websocket.Session;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;

/** One socket's outgoing messages, in order. Sending never blocks, and what waits is bounded. */
final class Outbox implements SendHandler {
    static final int MAX_WAITING_CHARS = 1 << 20;

    private final Session session;
    private final LagTracker lag;
    private final Executor pinger;
    private final Runnable onStuck;
    private final Queue<String> waiting = new ArrayDeque<>(4);
    private int waitingChars;
    private boolean sending;
    private boolean pingIsDue;
    private boolean closed;

    /** A ping can block, so it takes a thread of the pinger's. {@code onStuck} runs once, if the client stops reading or the socket breaks. */
    Outbox(Session session, LagTracker lag, Executor pinger, Runnable onStuck) {
        this.pinger = pinger;
        this.lag = lag;
        this.session = session;
        this.onStuck = onStuck;
    }

    void send(String message) {
        boolean overflows;
        synchronized (this) {
            if (closed) {
                return;
            }
            overflows = waitingChars > MAX_WAITING_CHARS;
            if (sending && !overflows) {
                waiting.add(message);
                waitingChars += message.length();
                return;
            }
            sending = true;
        }
        if (overflows) {
            giveUp();
        } else {
            transmit(message);
        }
    }

    /** Tomcat has only a blocking ping, so it waits for the message that is under way. */
    void ping() {
        synchronized (this) {
            pingIsDue = sending;
            if (closed || sending) {
                return;
            }
            sending = true;
        }
        transmitPing();
    }

    @Override
    public void onResult(SendResult result) {
        if (result.isOK()) {
            sendNext();
        } else {
            giveUp();
        }
    }

    /** Returns whether it was still open. */
    synchronized boolean close() {
        boolean wasOpen = !closed;
        closed = true;
        waiting.clear();
        return wasOpen;
    }

    private void sendNext() {
        boolean pings;
        String next;
        synchronized (this) {
            pings = pingIsDue;
            pingIsDue = false;
            next = pings ? null : waiting.poll();
            waitingChars -= next == null ? 0 : next.length();
            sending = pings || next != null;
        }
        if (pings) {
            pinger.execute(this::transmitPing);
        } else if (next != null) {
            transmit(next);
        }
    }

    private void transmitPing() {
        try {
            session.getAsyncRemote().sendPing(lag.ping());
            sendNext();
        } catch (IOException | RuntimeException e) {
            giveUp();
        }
    }

    private void transmit(String message) {
        try {
            SendCallbacks.runHere(() -> session.getAsyncRemote().sendText(message, this));
        } catch (RuntimeException e) {
            giveUp();
        }
    }

    private void giveUp() {
        if (close()) {
            onStuck.run();
        }
    }
}
