package dev.parlor.ranking.results;

import dev.parlor.platform.http.Askers;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.rooms.rules.FinishedRoom;
import dev.parlor.rooms.runtime.RoomReader;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record RoomResultsController(RoomResults results, RoomReader rooms, ReadPool reads) {
    /** A whole party may ask at once, and then takes turns at a few threads. */
    @Operation("What a finished room did to the leaderboards")
    @GetMapping("/api/rooms/{id}/results")
    RoomResults.Results of(@PathVariable String id, @Nullable Principal caller, HttpServletRequest request) {
        FinishedRoom room = rooms.finished(id, caller == null ? null : caller.getName())
                .orElseThrow(() -> Problem.notFound("this room is not over yet"));
        return reads.call(Askers.of(request), () -> results.of(room));
    }
}
