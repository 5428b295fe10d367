package dev.parlor.room;

import dev.parlor.engine.Viewer;
import dev.parlor.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sockets that follow one room, and which seats they keep connected. None of it is stored. */
final class Audience {
    private final History<?> history;
    private final Presenter<?> presenter;
    private final Set<Client> clients = new LinkedHashSet<>(4);
    private final List<Presence> presence = new ArrayList<>(2);
    private long lastLeftAt;

    Audience(Presenter<?> presenter) {
        this.presenter = presenter;
        history = presenter.history();
        lastLeftAt = history.now();
        for (int seat = 0; seat < history.state().mode().seating().seats(); seat++) {
            presence.add(new Presence(false, lastLeftAt));
        }
    }

    Presence presenceOf(int seat) {
        return presence.get(seat);
    }

    boolean isEmptyFor(long durationMs) {
        return clients.isEmpty() && history.now() - lastLeftAt >= durationMs;
    }

    Snapshot snapshot(@Nullable String playerId, @Nullable String requestId) {
        return presenter.snapshot(playerId, requestId, List.copyOf(presence));
    }

    /** Answers with a snapshot, and sends every later step. */
    void admit(Request request) {
        Client client = request.client();
        if (client.follow(history.room().id(), history.state().version())) {
            clients.add(client);
            updatePresence(client);
        }
        request.answer(Json.write(snapshot(client.playerId(), request.id())));
    }

    void remove(Client client) {
        client.unfollow(history.room().id());
        if (clients.remove(client)) {
            lastLeftAt = history.now();
            updatePresence(null);
        }
    }

    /** The sender's copy, if the step answers a request, carries that request's id. */
    void tell(Step step, @Nullable Request answered) {
        var messages = new HashMap<Viewer, String>(4);
        for (Client client : clients) {
            if (answered == null || client != answered.client()) {
                client.send(messages.computeIfAbsent(viewerOf(client), viewer -> presenter.step(step, viewer, null)));
            }
        }
        if (answered != null) {
            answered.answer(presenter.step(step, viewerOf(answered.client()), answered.id()));
        }
        clients.forEach(client -> client.follow(history.room().id(), step.version()));
        if (Presenter.changesSeats(step)) {
            updatePresence(null);
        }
    }

    /** A player who acts is not gone, even on a socket that does not follow the room. */
    void countAbsenceAfresh(int seat) {
        if (!presence.get(seat).connected()) {
            presence.set(seat, new Presence(false, history.now()));
            tellPresence(null);
        }
    }

    void tellPresence(@Nullable Client except) {
        if (!history.state().hasOneHuman() && clients.stream().anyMatch(client -> client != except)) {
            String message = presenter.presence(presence);
            clients.stream().filter(client -> client != except).forEach(client -> client.send(message));
        }
    }

    private void updatePresence(@Nullable Client except) {
        boolean changed = false;
        for (int seat = 0; seat < presence.size(); seat++) {
            String player = history.seats().players().get(seat);
            boolean connected =
                    clients.stream().anyMatch(client -> client.playerId().equals(player));
            if (connected != presence.get(seat).connected()) {
                presence.set(seat, new Presence(connected, history.now()));
                changed = true;
            }
        }
        if (changed) {
            tellPresence(except);
        }
    }

    private Viewer viewerOf(Client client) {
        return history.seats().viewer(client.playerId());
    }
}
