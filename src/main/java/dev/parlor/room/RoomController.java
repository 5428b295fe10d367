package dev.parlor.room;

import java.security.Principal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RoomController {
    private final Rooms rooms;
    private final RoomAccess access;
    private final Replays replays;

    RoomController(Rooms rooms, RoomAccess access, Replays replays) {
        this.replays = replays;
        this.access = access;
        this.rooms = rooms;
    }

    @GetMapping("/api/rooms/{id}")
    Snapshot snapshot(@PathVariable String id, @RequestParam Optional<Integer> version, @Nullable Principal caller) {
        String player = caller == null ? null : caller.getName();
        return version.map(past -> replays.snapshotAt(id, player, past)).orElseGet(() -> rooms.snapshot(id, player));
    }

    @GetMapping("/api/rooms/{id}/steps")
    Messages.PastSteps steps(@PathVariable String id, @Nullable Principal caller) {
        String player = caller == null ? null : caller.getName();
        return access.read(id, player, room -> room.presenter.pastSteps(player));
    }
}
