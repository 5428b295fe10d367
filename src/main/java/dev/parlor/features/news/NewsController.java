package dev.parlor.features.news;

import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.results.Opponents;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
record NewsController(
        MissedEnds missed, BeatenBests bests, Opponents opponents, Players players, GroupCommit commits, Clock clock) {
    record End(
            String room,
            String game,
            MissedEnds.Kind kind,
            String reason,
            Player player,
            Optional<Integer> ratingChange,
            long at) {}

    record News(long at, List<End> ends, List<BeatenBests.Beaten> bests) {}

    /** All up to a moment, or the end of one room. */
    record Read(Optional<Long> until, Optional<String> room) {}

    @Operation("What happened while the player was away")
    @GetMapping("/api/me/news")
    News news(Principal caller) {
        String id = caller.getName();
        long now = clock.millis();
        List<MissedEnds.MissedEnd> stored = missed.of(id);
        Map<String, Player> others = players.getAll(
                stored.stream().map(MissedEnds.MissedEnd::otherId).distinct().toList());
        Map<String, Integer> changes = opponents.ratingChanges(
                id, stored.stream().map(MissedEnds.MissedEnd::room).toList());
        // A challenged guest who never played may have been cleaned up.
        List<End> ends = stored.stream()
                .flatMap(end -> Stream.ofNullable(others.get(end.otherId()))
                        .map(other -> new End(
                                end.room(),
                                end.game(),
                                end.kind(),
                                end.reason(),
                                other,
                                Optional.ofNullable(changes.get(end.room())),
                                end.at())))
                .toList();
        return new News(now, ends, bests.since(Math.max(missed.readAt(id), now - MissedEnds.KEPT_FOR.toMillis()), id));
    }

    @Operation(value = "Mark news as read", body = Read.class)
    @PostMapping("/api/me/news/read")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void markRead(Principal caller, HttpServletRequest request) throws IOException {
        Read read = Bodies.read(request, Read.class);
        if (read.until.isPresent() == read.room.isPresent()) {
            throw Problem.badRequest("send either until or room");
        }
        String id = caller.getName();
        commits.submit(() -> {
                    players.lock(id);
                    read.until.ifPresent(until -> missed.markRead(id, Math.min(until, clock.millis())));
                    read.room.ifPresent(room -> missed.markSeen(id, room));
                })
                .join();
    }
}
