package dev.parlor.rooms.audience;

import dev.parlor.engine.Viewer;
import dev.parlor.platform.json.Json;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.rules.Presence;
import dev.parlor.rooms.rules.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The sockets that follow one room, and which seats they keep connected. None of it is stored. */
public final class Audience {
    /** Without this pause, each arrival in a crowd would send a message to all the others. */
    private static final long COUNT_EVERY_MS = 1_000;

    private final History<?> history;
    private final Presenter<?> presenter;
    private final Set<Client> seated = new LinkedHashSet<>(4);
    private final SpectatorFeed feed;
    private final RemotePresence remote;
    private final List<Presence> presence = new ArrayList<>(2);
    private int seatsHere;
    private Attendance attendance = Attendance.NOBODY;
    private long lastLeftAt;
    private long countDueAt = Long.MAX_VALUE;

    public Audience(Presenter<?> presenter, Executor forSpectators, RemotePresence remote) {
        this.remote = remote;
        this.presenter = presenter;
        history = presenter.history();
        feed = new SpectatorFeed(forSpectators);
        lastLeftAt = presenter.now();
        for (int seat = 0; seat < history.state().mode().seating().seats(); seat++) {
            presence.add(new Presence(false, lastLeftAt));
        }
        review(null);
    }

    public Presence presenceOf(int seat) {
        return presence.get(seat);
    }

    /** False where {@link #presenceOf} only assumes that the player is connected, because a server cannot be heard. */
    public boolean isKnownToBeThere(int seat) {
        return attendance.has(seat);
    }

    /** Whether some of these seats, a bit for each, are connected to another server, and none to this one. */
    public boolean areOnlyElsewhere(int seats) {
        return (seatsHere & seats) == 0 && (attendance.seats() & seats) != 0;
    }

    public boolean hasPlayers() {
        return !seated.isEmpty();
    }

    public int spectators() {
        return attendance.spectators();
    }

    public boolean isEmptyFor(long durationMs) {
        return seated.isEmpty() && feed.size() == 0 && presenter.now() - lastLeftAt >= durationMs;
    }

    public Snapshot snapshot(@Nullable String playerId, @Nullable String requestId) {
        return presenter.snapshot(playerId, requestId, List.copyOf(presence), spectators());
    }

    /** Answers with a snapshot, and sends every later step. */
    public void admit(Request request) {
        Client client = request.client();

        feed.remove(client);
        if (client.follow(history.room().id(), history.state().version())) {
            place(client);
        }
        review(client);

        request.answer(Json.write(snapshot(client.playerId(), request.id())));
        if (history.state().clocks() != null && seated.contains(client)) {
            client.measureLag();
        }
    }

    public void remove(Client client) {

        if (seated.remove(client) || feed.remove(client)) {
            lastLeftAt = presenter.now();
            review(null);
        }
        client.unfollow(history.room().id());
    }

    /** The sender's copy, if the step answers a request, carries that request's id. */
    public void tell(Step step, @Nullable Request answered) {
        boolean changesSeats = step.changesSeats();
        if (changesSeats) {
            regroup();
        }
        String room = history.room().id();
        var messages = new HashMap<Viewer, String>(4);
        for (Client client : seated) {
            if (answered == null || client != answered.client()) {
                client.send(messages.computeIfAbsent(viewerOf(client), viewer -> presenter.step(step, viewer, null)));
            }
        }
        if (answered != null) {
            answered.answer(presenter.step(step, viewerOf(answered.client()), answered.id()));
        }
        // After the send, so that a pong never names a step that is still to come.
        seated.forEach(client -> client.follow(room, step.version()));
        if (feed.size() > 0) {
            String message = presenter.step(step, Viewer.SPECTATOR, null);
            feed.broadcast(client -> {
                client.send(message);
                client.follow(room, step.version());
            });
        }
        if (changesSeats) {
            review(null);
        }
    }

    public void tellAll(Supplier<String> message, @Nullable Client except) {
        if (feed.size() > 0 || seated.stream().anyMatch(client -> client != except)) {
            String text = message.get();
            seated.stream().filter(client -> client != except).forEach(client -> client.send(text));
            feed.broadcast(client -> client.send(text));
        }
    }

    /** Restarts a seat's time away, since a player may act through a socket that does not follow the room. */
    public void countAbsenceAfresh(int seat) {
        if (!presence.get(seat).connected()) {
            presence.set(seat, new Presence(false, presenter.now()));
            tellPresence(null);
        }
    }

    public void tellPresence(@Nullable Client except) {
        if (!history.state().hasOneHuman()) {
            tellAll(() -> presenter.presence(presence), except);
        }
    }

    /** Works out who is there, on this server or another, and tells of any change. */
    public void review(@Nullable Client except) {
        int seats = 0;
        for (Client client : seated) {
            seats |= history.seats().heldBy(client.playerId());
        }
        seatsHere = seats;
        var here = new Attendance(seats, feed.size());
        remote.report(history.room().id(), here);
        Attendance before = attendance;
        attendance = here.plus(remote.of(history.room().id()));
        if (attendance.spectators() != before.spectators() && !isEmptyFor(0)) {
            countDueAt = Math.min(countDueAt, presenter.now() + COUNT_EVERY_MS);
        }
        boolean changed = false;
        for (int seat = 0; seat < presence.size(); seat++) {
            boolean connected = attendance.has(seat)
                    || (remote.isInDoubt() && history.seats().players().containsKey(seat));
            if (connected != presence.get(seat).connected()) {
                presence.set(seat, new Presence(connected, presenter.now()));
                changed = true;
            }
        }
        if (changed) {
            tellPresence(except);
        }
    }

    /** When {@link #tellCountIfDue} has something to tell. */
    public long countDueAt() {
        return countDueAt;
    }

    public void tellCountIfDue() {
        if (countDueAt <= presenter.now()) {
            countDueAt = Long.MAX_VALUE;
            tellAll(
                    () -> Json.write(
                            new Messages.Spectators("spectators", history.room().id(), spectators())),
                    null);
        }
    }

    private void place(Client client) {
        if (isSeated(client)) {
            seated.add(client);
        } else {
            feed.add(client);
        }
    }

    /** Moves the sockets whose players have taken or lost a seat, once they have had all earlier steps. */
    private void regroup() {

        List<Client> risen = feed.clients().stream().filter(this::isSeated).toList();
        if (!risen.isEmpty()) {
            feed.flush();
        }
        risen.forEach(feed::remove);
        seated.stream().filter(client -> !isSeated(client)).forEach(feed::add);
        seated.removeIf(client -> !isSeated(client));
        seated.addAll(risen);
    }

    private boolean isSeated(Client client) {
        return history.seats().seatOf(client.playerId()) != null;
    }

    private Viewer viewerOf(Client client) {
        return history.seats().viewer(client.playerId());
    }
}
