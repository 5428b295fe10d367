package dev.parlor.ranking.boards;

import static java.util.Objects.requireNonNull;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.rules.Seats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** The ratings that a room's page shows at its seats. They are asked for apart, so that no snapshot waits for them. */
@RestController
record SeatRatings(Journal journal, Catalog catalog, Circles circles) {
    record Rating(long value, boolean provisional) {}

    /** By seat; null where a seat is free, or its player has no rating in this game. */
    record Ratings(List<@Nullable Rating> ratings) {}

    @Operation("The present ratings of a room's players")
    @GetMapping("/api/rooms/{id}/ratings")
    Ratings ratings(@PathVariable String id) {
        StoredRoom room = journal.room(id).orElseThrow(() -> Problem.notFound("there is no such room"));
        var seats = new Seats(journal.seats(id));
        var ratings = new ArrayList<@Nullable Rating>(Collections.nCopies(2, null));
        catalog.game(room.game()).stream()
                .flatMap(game -> game.boards().stream())
                .filter(board -> board.kind() == Leaderboard.Kind.RATING)
                .limit(1)
                .flatMap(board -> circles
                        .entries(board, Period.ALL, Set.copyOf(seats.players().values()))
                        .stream())
                .forEach(entry -> ratings.set(
                        requireNonNull(seats.seatOf(entry.player().id())),
                        new Rating(entry.value(), entry.provisional().orElse(false))));
        return new Ratings(ratings);
    }
}
