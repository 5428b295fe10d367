package dev.parlor.leaderboard;

import dev.parlor.engine.Board;
import dev.parlor.http.Problem;
import jakarta.persistence.EntityManager;
import java.security.Principal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class HistoryController {
    private final EntityManager entities;
    private final Leaderboards leaderboards;

    HistoryController(EntityManager entities, Leaderboards leaderboards) {
        this.entities = entities;
        this.leaderboards = leaderboards;
    }

    @GetMapping("/api/me/history/{name}")
    PersonalHistory history(@PathVariable String name, Principal caller) {
        if (leaderboards.board(name).kind() != Board.Kind.BEST_AVERAGE) {
            throw Problem.notFound("only a board of averages keeps a history");
        }
        return PersonalHistory.of(entities.createQuery(
                        "from Attempt where playerId = :player and id.board = :board order by startedAt, id.roomId",
                        Attempt.class)
                .setParameter("player", caller.getName())
                .setParameter("board", name)
                .getResultList());
    }
}
