package dev.parlor.rooms.runtime;

import static java.util.Objects.requireNonNull;

import dev.parlor.engine.InParty;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.platform.json.Json;
import dev.parlor.players.contacts.Contacts;
import dev.parlor.players.identity.Players;
import dev.parlor.players.notices.Notices;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.rules.RoomEvent;
import dev.parlor.rooms.rules.Timeouts;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** The notices that rooms send, so that a player hears of them on any page. Each is stored with the step that causes it. */
@Component
record RoomNotices(Notices notices, Players players, Contacts contacts) {
    private static final String SEATED = "seated";
    static final String CHALLENGED = "challenged";
    private static final String ACCEPTED = "accepted";
    private static final String REMATCH = "rematch";

    /** An offer is withdrawn when its sender leaves, so this ends only one that a crash left standing. */
    private static final Duration REMATCH_LIFE = Duration.ofHours(1);

    private static final Duration ROOM_LIFE = Duration.ofMillis(Timeouts.ONLINE);

    /** Nobody asked for this room, so its players have yet to hear of it. */
    void openedByServer(History<?> opened, Append into) {
        StoredRoom room = opened.room();
        challenge(opened, into);
        var fields = new HashMap<>(Map.of("room", room.id(), "game", room.game()));
        if (opened.book().readOptions(room.options()) instanceof InParty options) {
            fields.put("party", options.party());
        }
        for (String player : Set.copyOf(opened.seats().players().values())) {
            into.alongside(() -> notices.send(player, SEATED, room.id(), fields, ROOM_LIFE));
        }
    }

    /** Does nothing unless a seat is kept. */
    void challenge(History<?> opened, Append into) {
        StoredRoom room = opened.room();
        String keptFor = room.keptFor();
        if (keptFor != null) {
            int seat = opened.state().table().invitedSeat();
            String sender = requireNonNull(opened.seats().players().get(1 - seat));
            into.alongside(() -> {
                var fields = new HashMap<String, Object>(about(room, sender));
                fields.putAll(
                        Map.of("mode", room.mode(), "options", Json.MAPPER.readTree(room.options()), "seat", seat));
                notices.send(keptFor, CHALLENGED, room.id(), fields, Notices.UNTIL_WITHDRAWN);
            });
        }
    }

    void follow(Event event, History<?> history, Append into) {
        StoredRoom room = history.room();
        Map<Integer, String> seated = history.seats().players();
        if (event instanceof RoomEvent.RematchOffered offered) {
            String sender = requireNonNull(seated.get(offered.seat()));
            String invited = requireNonNull(seated.get(1 - offered.seat()));
            into.alongside(() -> {
                if (!contacts.blocks(invited, sender)) {
                    notices.send(invited, REMATCH, room.id(), about(room, sender), REMATCH_LIFE);
                }
            });
        } else if (event instanceof RoomEvent.RematchWithdrawn
                || event instanceof RoomEvent.RematchDeclined
                || (event instanceof RoomEvent.Rematched && !history.state().hasOneHuman())) {
            into.alongside(() -> notices.withdraw(REMATCH, room.id()));
        }
        if (room.keptFor() != null && (event instanceof RoomEvent.Joined || event instanceof Finished)) {
            into.alongside(() -> notices.withdraw(CHALLENGED, room.id()));
        }
        // In a game of days, the first turn tells the challenger.
        String keptFor = room.keptFor();
        if (keptFor != null
                && !room.isOpenedByServer()
                && !history.state().terms().isSlow()) {
            if (event instanceof RoomEvent.Joined joined) {
                String challenger = requireNonNull(seated.get(1 - joined.seat()));
                into.alongside(() -> notices.send(challenger, ACCEPTED, room.id(), about(room, keptFor), ROOM_LIFE));
            } else if (event instanceof Finished) {
                into.alongside(() -> notices.withdraw(ACCEPTED, room.id()));
            }
        }
        if (room.isOpenedByServer() && event instanceof Finished) {
            into.alongside(() -> notices.withdraw(SEATED, room.id()));
        }
    }

    private Map<String, ?> about(StoredRoom room, String senderId) {
        return Map.of("room", room.id(), "game", room.game(), "player", players.require(senderId));
    }
}
