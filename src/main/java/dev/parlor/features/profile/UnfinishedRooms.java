package dev.parlor.features.profile;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.parlor.platform.http.Operation;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.journal.PlayerRooms;
import java.security.Principal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The games that a player can take up again. */
@RestController
record UnfinishedRooms(PlayerRooms rooms, Players players) {
    /** {@code keptFor} is there while a challenge waits for its answer. */
    record Unfinished(
            String room,
            String game,
            String mode,
            @JsonRawValue String options,
            long createdAt,
            long playedAt,
            Optional<Player> opponent,
            Optional<Player> keptFor) {}

    record Listing(List<Unfinished> rooms) {}

    @Operation("The player's unfinished rooms")
    @GetMapping("/api/me/rooms")
    Listing list(Principal caller) {
        List<PlayerRooms.Unfinished> stored = rooms.unfinished(caller.getName());
        Map<String, Player> others = players.getAll(stored.stream()
                .flatMap(room -> room.opponentId().or(room::keptFor).stream())
                .distinct()
                .toList());
        return new Listing(stored.stream()
                .map(room -> new Unfinished(
                        room.heading().room(),
                        room.heading().game(),
                        room.heading().mode(),
                        room.heading().options(),
                        room.createdAt(),
                        room.playedAt(),
                        room.opponentId().map(others::get),
                        room.keptFor().filter(id -> room.opponentId().isEmpty()).map(others::get)))
                .toList());
    }
}
