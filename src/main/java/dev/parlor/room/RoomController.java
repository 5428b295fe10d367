package dev.parlor.room;

import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RoomController {
    private final Rooms rooms;

    RoomController(Rooms rooms) {
        this.rooms = rooms;
    }

    @GetMapping("/api/rooms/{id}")
    Snapshot snapshot(@PathVariable String id, @Nullable Principal caller) {
        return rooms.snapshot(id, caller == null ? null : caller.getName());
    }

    @GetMapping("/api/rooms/{id}/steps")
    Messages.PastSteps steps(@PathVariable String id, @Nullable Principal caller) {
        return rooms.steps(id, caller == null ? null : caller.getName());
    }
}
