package dev.parlor.ranking.results;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking.Score;
import dev.parlor.platform.settings.Settings;
import dev.parlor.ranking.boards.Figures;
import dev.parlor.ranking.boards.Period;
import dev.parlor.ranking.boards.Standing;
import dev.parlor.ranking.boards.Standings;
import dev.parlor.rooms.rules.FinishedRoom;
import jakarta.persistence.EntityManager;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import org.springframework.stereotype.Component;

/** Stores one player's run, and moves their standings where it is their best. */
@Component
class RunRecorder {
    private record Level(String board, Period period, String level) {}

    private final EntityManager entities;
    private final Standings standings;
    private final Catalog catalog;
    private final ZoneId zone;

    RunRecorder(EntityManager entities, Standings standings, Catalog catalog, Settings settings) {
        this.entities = entities;
        this.standings = standings;
        this.catalog = catalog;
        this.zone = settings.timeZone();
    }

    void record(FinishedRoom room, Score score) {
        var run = new Run(room, score);
        Leaderboard.Kind kind = score.board().kind();
        for (Period period : Period.EVERY) {
            rank(run, kind, period, kind == Leaderboard.Kind.TOTAL_OF_BESTS ? bestOfLevel(run, period) : Figures.ZERO);
        }
        entities.persist(run);
    }

    /** Ranks the player's stored runs again. */
    void replay(String playerId, long now) {
        var bests = new HashMap<Level, Figures>();
        List<Run> runs = entities.createQuery(
                        "from Run where playerId = :player and not struck order by finishedAt, id.roomId", Run.class)
                .setParameter("player", playerId)
                .getResultList();
        for (Run run : runs) {
            catalog.board(run.id.board()).ifPresent(board -> {
                for (Period period : Period.sharedBy(run.finishedAt, now, zone)) {
                    var level = new Level(board.name(), period, run.level);
                    bests.put(level, rank(run, board.kind(), period, bests.getOrDefault(level, Figures.ZERO)));
                }
            });
        }
    }

    /** Takes the best of the run's level so far, which only a board of totals needs, and returns the new best. */
    private Figures rank(Run run, Leaderboard.Kind kind, Period period, Figures best) {
        Figures counted = run.figures().beats(best, kind) ? run.figures() : best;
        standings.update(
                new Standing.Key(run.id.board(), period.span(run.finishedAt, zone), run.playerId), standing -> {
                    if (kind == Leaderboard.Kind.TOTAL_OF_BESTS) {
                        var total = new Figures(
                                standing.score - best.score() + counted.score(),
                                standing.tiebreak - best.tiebreak() + counted.tiebreak());
                        standing.setFigures(total, kind, null, run.finishedAt);
                    } else {
                        standing.keepBest(run.figures(), kind, run.id.roomId(), run.finishedAt);
                    }
                });
        return counted;
    }

    private Figures bestOfLevel(Run run, Period period) {
        return entities
                .createQuery("""
                        from Run where playerId = :player and id.board = :board and finishedAt >= :since and level = :level and not struck
                        order by score desc, tiebreak desc""", Run.class)
                .setParameter("player", run.playerId)
                .setParameter("board", run.id.board())
                .setParameter("since", period.start(run.finishedAt, zone))
                .setParameter("level", run.level)
                .setMaxResults(1)
                .getResultList()
                .stream()
                .findFirst()
                .map(Run::figures)
                .orElse(Figures.ZERO);
    }
}
