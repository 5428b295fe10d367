package dev.parlor.leaderboard;

import dev.parlor.engine.Board;
import dev.parlor.engine.Ranking.Score;
import dev.parlor.room.FinishedRoom;
import dev.parlor.settings.Settings;
import jakarta.persistence.EntityManager;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.springframework.stereotype.Component;

/**
 * Keeps the boards of averages. An attempt takes its place in the row when it begins, as a failure, so a run that is
 * left open cannot be skipped. Its success can only lower an average, so no standing ever has to be taken back.
 */
@Component
class AttemptRecorder {
    private static final Average RANKED = Average.OF_5;

    private final EntityManager entities;
    private final Standings standings;
    private final ZoneId zone;

    AttemptRecorder(EntityManager entities, Standings standings, Settings settings) {
        this.entities = entities;
        this.standings = standings;
        this.zone = settings.timeZone();
    }

    void begin(String roomId, String playerId, Board board, long at) {
        var attempt = new Attempt(new Attempt.Key(roomId, board.name()), playerId, at);
        entities.persist(attempt);
        rankAveragesWith(attempt, at);
    }

    void succeed(FinishedRoom room, Score score) {
        var key = new Attempt.Key(room.id(), score.board().name());
        Attempt attempt = Objects.requireNonNull(entities.find(Attempt.class, key), "no attempt began in this room");
        attempt.timeMs = score.value();
        attempt.tiebreak = score.tiebreak();
        rankAveragesWith(attempt, room.at());
    }

    private void rankAveragesWith(Attempt attempt, long at) {
        var row = new ArrayList<>(neighbours(attempt, "<", "desc"));
        Collections.reverse(row);
        row.add(attempt);
        row.addAll(neighbours(attempt, ">", "asc"));
        for (int end = RANKED.size(); end <= row.size(); end++) {
            List<Attempt> counted = row.subList(end - RANKED.size(), end);
            RANKED.latest(Attempt.timesOf(counted)).ifPresent(averageMs -> rank(counted, averageMs, at));
        }
    }

    /** An average counts in a period if all its attempts began in it. */
    private void rank(List<Attempt> counted, long averageMs, long at) {
        Attempt first = counted.get(0);
        Attempt last = counted.get(counted.size() - 1);
        var figures = new Figures(averageMs, 0);
        for (Period period : Period.values()) {
            String span = period.span(first.startedAt, zone);
            if (span.equals(period.span(last.startedAt, zone))) {
                Standing standing = standings.forUpdate(new Standing.Key(first.id.board(), span, first.playerId));
                if (standing.isNew() || figures.beats(standing.figures(), Board.Kind.BEST_AVERAGE)) {
                    standing.setFigures(figures, Board.Kind.BEST_AVERAGE, null, at);
                }
            }
        }
    }

    /** Those on one side that can share an average with the attempt, the nearest first. */
    private List<Attempt> neighbours(Attempt attempt, String side, String direction) {
        String query = """
                from Attempt where playerId = :player and id.board = :board and (startedAt, id.roomId) %1$s (:at, :room)
                order by startedAt %2$s, id.roomId %2$s""".formatted(side, direction);
        return entities.createQuery(query, Attempt.class)
                .setParameter("player", attempt.playerId)
                .setParameter("board", attempt.id.board())
                .setParameter("at", attempt.startedAt)
                .setParameter("room", attempt.id.roomId())
                .setMaxResults(RANKED.size() - 1)
                .getResultList();
    }
}
