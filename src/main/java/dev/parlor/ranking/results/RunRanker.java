package dev.parlor.ranking.results;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.settings.Settings;
import dev.parlor.ranking.boards.Figures;
import dev.parlor.ranking.boards.Period;
import dev.parlor.ranking.boards.Ranker;
import dev.parlor.ranking.boards.Standing;
import dev.parlor.ranking.boards.Standings;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import org.springframework.stereotype.Component;

/** Ranks the runs of games for one: a player's best, or the sum of their bests of each level. */
@Component
record RunRanker(EntityManager entities, Catalog catalog, Settings settings) implements Ranker {
    private record Level(String board, Period period, String level) {}

    static final String KIND = "run";

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public List<Standings.Change> changesBy(List<Pending> games) {
        List<String> rooms = games.stream().map(Pending::room).toList();
        var runs = new ArrayList<>(entities.createQuery("from Run where id.roomId in :rooms", Run.class)
                .setParameter("rooms", rooms)
                .getResultList());
        runs.sort(Comparator.comparing(run -> rooms.indexOf(run.id.roomId())));
        var changes = new ArrayList<Standings.Change>();
        for (Run run : runs) {
            catalog.board(run.id.board()).map(Leaderboard::kind).ifPresent(kind -> {
                for (Period period : Period.EVERY) {
                    changes.add(change(
                            run,
                            kind,
                            period,
                            kind == Leaderboard.Kind.TOTAL_OF_BESTS ? bestOfLevel(run, period) : Figures.ZERO));
                }
            });
            run.counted = true;
        }
        return changes;
    }

    @Override
    public List<Standings.Change> replay(String playerId, long now) {
        var bests = new HashMap<Level, Figures>();
        var changes = new ArrayList<Standings.Change>();
        List<Run> runs = entities.createQuery(
                        "from Run where playerId = :player and not struck order by finishedAt, id.roomId", Run.class)
                .setParameter("player", playerId)
                .getResultList();
        for (Run run : runs) {
            catalog.board(run.id.board()).ifPresent(board -> {
                for (Period period : Period.sharedBy(run.finishedAt, now, settings.timeZone())) {
                    var level = new Level(board.name(), period, run.level);
                    Figures best = bests.getOrDefault(level, Figures.ZERO);
                    changes.add(change(run, board.kind(), period, best));
                    bests.put(level, run.figures().beats(best, board.kind()) ? run.figures() : best);
                }
            });
        }
        return changes;
    }

    /** Takes the best of the run's level so far, which only a board of totals needs. */
    private Standings.Change change(Run run, Leaderboard.Kind kind, Period period, Figures best) {
        Figures counted = run.figures().beats(best, kind) ? run.figures() : best;
        var key = new Standing.Key(run.id.board(), period.span(run.finishedAt, settings.timeZone()), run.playerId);
        return new Standings.Change(key, standing -> {
            if (kind == Leaderboard.Kind.TOTAL_OF_BESTS) {
                var total = new Figures(
                        standing.score - best.score() + counted.score(),
                        standing.tiebreak - best.tiebreak() + counted.tiebreak());
                standing.setFigures(total, kind, null, run.finishedAt);
            } else {
                standing.keepBest(run.figures(), kind, run.id.roomId(), run.finishedAt);
            }
        });
    }

    private Figures bestOfLevel(Run run, Period period) {
        return entities
                .createQuery("""
                from Run where playerId = :player and id.board = :board and finishedAt >= :since and level = :level and counted and not struck
                order by score desc, tiebreak desc""", Run.class)
                .setParameter("player", run.playerId)
                .setParameter("board", run.id.board())
                .setParameter("since", period.start(run.finishedAt, settings.timeZone()))
                .setParameter("level", run.level)
                .setMaxResults(1)
                .getResultList()
                .stream()
                .findFirst()
                .map(Run::figures)
                .orElse(Figures.ZERO);
    }
}
