package dev.parlor.ranking.results;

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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/**
 * Keeps the boards of averages. An attempt is stored when it begins, as a failure, so a run that is
 * left open cannot be skipped. Its success can only lower an average, so no standing ever has to be taken back.
 */
@Component
class AttemptRecorder {
    private static final Average RANKED = Average.OF_5;

    private final EntityManager entities;
    private final Standings standings;
    private final Summaries summaries;
    private final ZoneId zone;

    AttemptRecorder(EntityManager entities, Standings standings, Summaries summaries, Settings settings) {
        this.summaries = summaries;
        this.entities = entities;
        this.standings = standings;
        this.zone = settings.timeZone();
    }

    void begin(String roomId, String playerId, Leaderboard board, long at) {
        var attempt = new Attempt(new Attempt.Key(roomId, board.name()), playerId, at);
        entities.persist(attempt);
        rankAveragesWith(attempt, at);
    }

    void succeed(FinishedRoom room, Score score) {
        var key = new Attempt.Key(room.id(), score.board().name());
        Attempt attempt = entities.find(Attempt.class, key);
        // There is none if the player was banned when it began, and it is another's if an account has taken it over.
        if (attempt == null || !attempt.playerId.equals(room.playerIn(0))) {
            return;
        }
        attempt.timeMs = score.value();
        attempt.tiebreak = score.tiebreak();
        rankAveragesWith(attempt, room.at());
    }

    /** Ranks the player's stored attempts again. */
    void replay(String playerId, long now) {
        entities
                .createQuery("from Attempt where playerId = :player order by startedAt, id.roomId", Attempt.class)
                .setParameter("player", playerId)
                .getResultList()
                .stream()
                .collect(Collectors.groupingBy(attempt -> attempt.id.board() + " " + attempt.broughtFrom))
                .values()
                .forEach(row -> rankAverages(row, now));
    }

    private void rankAveragesWith(Attempt attempt, long at) {
        summaries.noteResult(attempt.playerId, attempt.id.board(), attempt.startedAt);
        var row = new ArrayList<>(neighbours(attempt, "<", "desc"));
        Collections.reverse(row);
        row.add(attempt);
        row.addAll(neighbours(attempt, ">", "asc"));
        rankAverages(row, at);
    }

    /** An average counts in the present periods in which all its attempts began. It is reached when the last one ends. */
    private void rankAverages(List<Attempt> row, long now) {
        for (int end = RANKED.size(); end <= row.size(); end++) {
            List<Attempt> counted = row.subList(end - RANKED.size(), end);
            Attempt first = counted.get(0);
            long reachedAt = counted.stream().mapToLong(Attempt::endedAt).max().orElseThrow();
            RANKED.latest(counted.stream().map(Attempt::time).toList()).ifPresent(averageMs -> {
                for (Period period : Period.sharedBy(first.startedAt, now, zone)) {
                    standings.update(
                            new Standing.Key(first.id.board(), period.span(now, zone), first.playerId),
                            standing -> standing.keepBest(
                                    new Figures(averageMs, 0), Leaderboard.Kind.BEST_AVERAGE, null, reachedAt));
                }
            });
        }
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
