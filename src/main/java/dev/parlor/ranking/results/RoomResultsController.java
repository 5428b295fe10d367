package dev.parlor.ranking.results;

import dev.parlor.platform.http.Problem;
import dev.parlor.rooms.runtime.RoomReader;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record RoomResultsController(RoomResults results, RoomReader rooms) {
    @GetMapping("/api/rooms/{id}/results")
    RoomResults.Results of(@PathVariable String id, @Nullable Principal caller) {
        return results.of(rooms.finished(id, caller == null ? null : caller.getName())
                .orElseThrow(() -> Problem.notFound("this room is not over yet")));
    }
}
