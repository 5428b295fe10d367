package dev.parlor.features.profile;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.journal.PlayerRooms;
import dev.parlor.rooms.journal.StoredRoom;
import java.security.Principal;
import java.util.List;
import java.util.Optional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The games that a player can take up again. */
@RestController
class UnfinishedRooms {
    record Unfinished(
            String room,
            String game,
            String mode,
            @JsonRawValue String options,
            long createdAt,
            long playedAt,
            Optional<Player> opponent) {}

    record Listing(List<Unfinished> rooms) {}

    private final PlayerRooms rooms;
    private final Journal journal;
    private final Players players;

    UnfinishedRooms(PlayerRooms rooms, Journal journal, Players players) {
        this.rooms = rooms;
        this.journal = journal;
        this.players = players;
    }

    @GetMapping("/api/me/rooms")
    Listing list(Principal caller) {
        return new Listing(journal.unfinishedRoomsOf(caller.getName()).stream()
                .map(room -> describe(room, caller.getName()))
                .toList());
    }

    private Unfinished describe(StoredRoom room, String playerId) {

        Optional<Player> opponent = journal.seats(room.id()).values().stream()
                .filter(id -> !id.equals(playerId))
                .findAny()
                .map(players::get);
        return new Unfinished(
                room.id(),
                room.game(),
                room.mode(),
                room.options(),
                room.createdAt(),
                rooms.lastPlayedAt(room.id()).orElse(room.createdAt()),
                opponent);
    }
}
