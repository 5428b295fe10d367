package dev.parlor.ranking.results;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.settings.Settings;
import dev.parlor.ranking.boards.Figures;
import dev.parlor.ranking.boards.Period;
import dev.parlor.ranking.boards.Ranker;
import dev.parlor.ranking.boards.Standing;
import dev.parlor.ranking.boards.Standings;
import jakarta.persistence.EntityManager;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Ranks averages. An attempt's success can only lower one, so no standing ever has to be taken back. */
@Component
record AttemptRanker(EntityManager entities, Settings settings) implements Ranker {
    static final String KIND = "attempt";
    private static final Average RANKED = Average.OF_5;

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public List<Standings.Change> changesBy(List<Pending> attempts) {
        var changes = new ArrayList<Standings.Change>();
        for (Pending pending : attempts) {
            for (Attempt attempt : Attempt.ofRooms(entities, List.of(pending.room()))) {
                var row = new ArrayList<>(neighbours(attempt, "<", "desc"));
                Collections.reverse(row);
                row.add(attempt);
                row.addAll(neighbours(attempt, ">", "asc"));
                changes.addAll(averagesIn(row, pending.at()));
            }
        }
        return changes;
    }

    @Override
    public List<Standings.Change> replay(String playerId, long now) {
        return entities
                .createQuery("from Attempt where playerId = :player order by startedAt, id.roomId", Attempt.class)
                .setParameter("player", playerId)
                .getResultList()
                .stream()
                .collect(Collectors.groupingBy(attempt -> attempt.id.board() + " " + attempt.broughtFrom))
                .values()
                .stream()
                .flatMap(row -> averagesIn(row, now).stream())
                .toList();
    }

    /** An average counts in the present periods in which all its attempts began. It is reached when the last one ends. */
    private List<Standings.Change> averagesIn(List<Attempt> row, long now) {
        ZoneId zone = settings.timeZone();
        var changes = new ArrayList<Standings.Change>();
        for (int end = RANKED.size(); end <= row.size(); end++) {
            List<Attempt> counted = row.subList(end - RANKED.size(), end);
            Attempt first = counted.get(0);
            long reachedAt = counted.stream().mapToLong(Attempt::endedAt).max().orElseThrow();
            RANKED.latest(counted.stream().map(Attempt::time).toList()).ifPresent(averageMs -> {
                for (Period period : Period.sharedBy(first.startedAt, now, zone)) {
                    changes.add(new Standings.Change(
                            new Standing.Key(first.id.board(), period.span(now, zone), first.playerId),
                            standing -> standing.keepBest(
                                    new Figures(averageMs, 0), Leaderboard.Kind.BEST_AVERAGE, null, reachedAt)));
                }
            });
        }
        return changes;
    }

    /** Those on one side that can share an average with the attempt, the nearest first. */
    private List<Attempt> neighbours(Attempt attempt, String side, String direction) {
        // The bound on startedAt and the first two columns of the order let H2 walk its index.
        String query = """
                from Attempt where playerId = :player and id.board = :board and (startedAt, id.roomId) %1$s (:at, :room)
                and startedAt %1$s= :at and coalesce(broughtFrom, '') = :origin
                order by playerId %2$s, id.board %2$s, startedAt %2$s, id.roomId %2$s""".formatted(side, direction);
        return entities.createQuery(query, Attempt.class)
                .setParameter("player", attempt.playerId)
                .setParameter("board", attempt.id.board())
                .setParameter("origin", Objects.requireNonNullElse(attempt.broughtFrom, ""))
                .setParameter("at", attempt.startedAt)
                .setParameter("room", attempt.id.roomId())
                .setMaxResults(RANKED.size() - 1)
                .getResultList();
    }
}
