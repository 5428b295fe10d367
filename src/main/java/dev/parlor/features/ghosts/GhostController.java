package dev.parlor.features.ghosts;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.RestController;
import dev.parlor.players.notices.Notices;
import dev.parlor.platform.storage.GroupCommit;
import org.springframework.web.bind.annotation.PathVariable;
import java.security.Principal;
import org.springframework.http.HttpStatus;

@RestController
record GhostController(Notices notices, GroupCommit commits) {
    /** The room is that of a notice of the caller's, which then no longer stands. */
    @DeleteMapping("/api/me/beaten-ghosts/{room}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void markSeen(@PathVariable String room, Principal caller) {
        if (notices.subjects(caller.getName(), BeatenGhosts.NOTICE).contains(room)) {
            commits.submit(() -> notices.withdraw(BeatenGhosts.NOTICE, room)).join();
        }
    }
}
