package dev.parlor.leaderboard;

import dev.parlor.engine.Board;
import dev.parlor.engine.Ranking.Score;
import dev.parlor.room.FinishedRoom;
import dev.parlor.settings.Settings;
import jakarta.persistence.EntityManager;
import java.time.ZoneId;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Stores one player's run, and moves their standings where it is their best. */
@Component
class RunRecorder {
    private final EntityManager entities;
    private final Standings standings;
    private final ZoneId zone;

    RunRecorder(EntityManager entities, Standings standings, Settings settings) {
        this.entities = entities;
        this.standings = standings;
        this.zone = settings.timeZone();
    }

    void record(FinishedRoom room, Score score) {
        Board.Kind kind = score.board().kind();
        var figures = new Figures(score.value(), score.tiebreak());
        for (Period period : Period.values()) {
            Standing standing = standings.forUpdate(
                    new Standing.Key(score.board().name(), period.span(room.at(), zone), room.playerIn(0)));
            if (kind == Board.Kind.TOTAL_OF_BESTS) {
                Figures best = bestOfLevel(room, score, period).orElse(Figures.ZERO);
                Figures counted = figures.beats(best, kind) ? figures : best;
                var total = new Figures(
                        standing.score - best.score() + counted.score(),
                        standing.tiebreak - best.tiebreak() + counted.tiebreak());
                standing.setFigures(total, kind, null, room.at());
            } else if (standing.isNew() || figures.beats(standing.figures(), kind)) {
                standing.setFigures(figures, kind, room.id(), room.at());
            }
        }
        entities.persist(new Run(room, score));
    }

    private Optional<Figures> bestOfLevel(FinishedRoom room, Score score, Period period) {
        return entities
                .createQuery("""
                        from Run where playerId = :player and id.board = :board and finishedAt >= :since and level = :level
                        order by score desc, tiebreak desc""", Run.class)
                .setParameter("player", room.playerIn(0))
                .setParameter("board", score.board().name())
                .setParameter("since", period.start(room.at(), zone))
                .setParameter("level", score.level())
                .setMaxResults(1)
                .getResultList()
                .stream()
                .findFirst()
                .map(Run::figures);
    }
}
