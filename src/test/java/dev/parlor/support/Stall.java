package dev.parlor.support;

import dev.parlor.platform.storage.GroupCommit;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Holds up a site's writing thread. */
public final class Stall {
    private Stall() {}

    public static void during(TestSite site, Runnable action) {
        var entered = new CompletableFuture<Boolean>();
        var gate = new CompletableFuture<Boolean>();
        var stalled = site.bean(GroupCommit.class).submit(() -> {
            entered.complete(true);
            gate.join();
        });
        entered.join();
        try {
            action.run();
        } finally {
            gate.complete(true);
            stalled.join();
        }
    }

    /** Returns the request's id once the server has read it. */
    public static String send(Socket socket, String room, Map<String, ?> command) {
        String id = socket.send(Map.of("type", "play", "room", room, "command", command));
        socket.ask(Map.of("type", "ping"));
        return id;
    }
}
