package dev.parlor.rooms.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.platform.http.Askers;
import dev.parlor.platform.http.Operation;
import dev.parlor.rooms.audience.Messages;
import dev.parlor.rooms.audience.Snapshot;
import dev.parlor.rooms.runtime.RoomReader;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.security.Principal;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RoomController {
    /** The answer that {@link #steps} writes in parts. */
    record Steps(List<Messages.PastStep> steps) {}

    private final RoomReader rooms;
    private final Replays replays;

    RoomController(RoomReader rooms, Replays replays) {
        this.replays = replays;
        this.rooms = rooms;
    }

    @Operation("A room's snapshot, now or after one step")
    @GetMapping("/api/rooms/{id}")
    Snapshot snapshot(
            @PathVariable String id,
            @RequestParam Optional<Integer> version,
            @Nullable Principal caller,
            HttpServletRequest request) {
        String player = caller == null ? null : caller.getName();
        return version.map(past -> replays.snapshotAt(id, player, Askers.of(request), past))
                .orElseGet(() -> rooms.snapshot(id, player));
    }

    @Operation(value = "A room's steps from the first", answer = Steps.class)
    @GetMapping("/api/rooms/{id}/steps")
    void steps(
            @PathVariable String id,
            @Nullable Principal caller,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {

        Iterator<String> parts = replays.steps(id, caller == null ? null : caller.getName(), Askers.of(request));
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        // Written as they are read. If that fails, the list stays open, so that no client takes a part for the whole.
        OutputStream out = response.getOutputStream();
        out.write("{\"steps\":[".getBytes(UTF_8));
        while (parts.hasNext()) {
            out.write(parts.next().getBytes(UTF_8));
        }
        out.write("]}".getBytes(UTF_8));
    }
}
