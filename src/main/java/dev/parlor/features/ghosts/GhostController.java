package dev.parlor.features.ghosts;

import dev.parlor.platform.http.Operation;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.notices.Notices;
import java.security.Principal;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
record GhostController(Notices notices, GroupCommit commits) {
    /** The room is that of a notice of the caller's, which then no longer stands. */
    @Operation("Mark the notice of a beaten run as seen")
    @DeleteMapping("/api/me/beaten-ghosts/{room}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void markSeen(@PathVariable String room, Principal caller) {
        if (notices.subjects(caller.getName(), BeatenGhosts.NOTICE).contains(room)) {
            commits.submit(() -> notices.withdraw(BeatenGhosts.NOTICE, room)).join();
        }
    }
}
