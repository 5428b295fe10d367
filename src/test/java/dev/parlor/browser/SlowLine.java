package dev.parlor.browser;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.WebSocketRoute;
import java.util.ArrayDeque;
import java.util.Queue;

/** A page's socket that keeps some messages on their way in each direction: a delay in messages, so that nothing is timed. */
final class SlowLine {
    private final Queue<Runnable> up = new ArrayDeque<>();
    private final Queue<Runnable> down = new ArrayDeque<>();
    private int lag;
    private Runnable hangUp;

    SlowLine(Page page) {
        page.routeWebSocket("**/ws", client -> {
            WebSocketRoute server = client.connectToServer();
            client.onMessage(frame -> carry(up, () -> server.send(frame.text())));
            server.onMessage(frame -> carry(down, () -> client.send(frame.text())));
            hangUp = client::close;
        });
    }

    void lagBy(int messages) {
        lag = messages;
        deliver(up);
        deliver(down);
    }

    /** Loses what is on its way. The next connection has no lag. */
    void cut() {
        hangUp.run();
        up.clear();
        down.clear();
        lag = 0;
    }

    private void carry(Queue<Runnable> direction, Runnable message) {
        direction.add(message);
        deliver(direction);
    }

    private void deliver(Queue<Runnable> direction) {
        while (direction.size() > lag) {
            direction.remove().run();
        }
    }
}
