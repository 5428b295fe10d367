package dev.parlor.ranking.results;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.boards.Ladder;
import dev.parlor.ranking.boards.PendingResults;
import dev.parlor.ranking.boards.Period;
import dev.parlor.ranking.boards.RankIndex;
import dev.parlor.ranking.boards.Ranker;
import dev.parlor.ranking.boards.Standings;
import dev.parlor.ranking.ratings.Rating;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * The changes to the boards that no game makes. Each is for a group commit's transaction, and derives the standings of
 * the players concerned afresh from their stored results.
 */
@Service
public class Corrections {
    private final EntityManager entities;
    private final JdbcClient jdbc;
    private final DuelRecorder duels;
    private final List<Ranker> rankers;
    private final PendingResults pending;
    private final Standings standings;
    private final Summaries summaries;
    private final RankIndex index;
    private final Players players;
    private final ZoneId zone;
    private final Clock clock;

    Corrections(
            EntityManager entities,
            JdbcClient jdbc,
            Players players,
            DuelRecorder duels,
            List<Ranker> rankers,
            PendingResults pending,
            Standings standings,
            Summaries summaries,
            RankIndex index,
            Settings settings,
            Clock clock) {
        this.entities = entities;
        this.jdbc = jdbc;
        this.duels = duels;
        this.rankers = rankers;
        this.pending = pending;
        this.standings = standings;
        this.summaries = summaries;
        this.index = index;
        this.players = players;
        this.zone = settings.timeZone();
        this.clock = clock;
    }

    /** Whoever is banned or deleted is left with no standing. Periods that are over are not derived again. */
    public void rederive(String playerId) {
        boolean ranked = players.lock(playerId).mayBeRanked();
        pending.countAll();
        standings.clear(playerId);
        summaries.forget(playerId);
        if (ranked) {
            rankers.forEach(ranker -> standings.apply(ranker.replay(playerId, clock.millis())));
        }
    }

    /**
     * Returns whether the room had a result on any board. An attempt at an average becomes a failed one, and the player who
     * gained by a rated game has their rating worked out again.
     */
    public boolean strike(String roomId) {
        entities.flush();
        List<String> concerned =
                jdbc.sql("""
                SELECT player_id FROM duel_result WHERE room_id = ? AND NOT struck
                UNION SELECT player_id FROM run WHERE room_id = ? AND NOT struck ORDER BY 1""").params(roomId, roomId).query((row, number) -> row.getString(1)).list().stream()
                        .filter(id -> !id.startsWith(Duel.HOUSE))
                        .toList();
        change(concerned, () -> {
            jdbc.sql("UPDATE duel_result SET struck = TRUE WHERE room_id = ?")
                    .param(roomId)
                    .update();
            jdbc.sql("UPDATE run SET struck = TRUE WHERE room_id = ?")
                    .param(roomId)
                    .update();
            jdbc.sql("UPDATE average_attempt SET time_ms = NULL, tiebreak = NULL WHERE room_id = ?")
                    .param(roomId)
                    .update();
            jdbc.sql(
                            "SELECT player_id, board FROM duel_result WHERE room_id = ? AND rated AND (points = ? OR (points = ? AND rating_after > rating_before))")
                    .params(roomId, Duel.WIN, Duel.DRAW)
                    .query((row, number) -> new Rating.Key(row.getString(2), row.getString(1)))
                    .list()
                    .forEach(duels::rateAgain);
        });
        return !concerned.isEmpty();
    }

    /** Takes the runs of a guest's rooms off the boards, before a merge would give them to the account. */
    public void dropRuns(String guestId, List<String> rooms) {
        if (!rooms.isEmpty()) {
            change(
                    List.of(guestId),
                    () -> rooms.forEach(room -> jdbc.sql("DELETE FROM run WHERE room_id = ?")
                            .param(room)
                            .update()));
        }
    }

    /** Counts the rank index of the board's present periods afresh from the standings. */
    public void rebuildIndex(Leaderboard board) {
        presentSpans().forEach(span -> index.rebuild(new Ladder(board.name(), span)));
    }

    @EventListener
    void showNewName(Players.Changing changing) {
        standings.touch(changing.playerId(), presentSpans());
    }

    private List<String> presentSpans() {
        return Period.EVERY.stream()
                .map(period -> period.span(clock.millis(), zone))
                .toList();
    }

    /** The statements bypass Hibernate, so it is flushed and cleared first. The standings are derived afresh after them. */
    void change(List<String> playerIds, Runnable statements) {
        playerIds.stream().sorted().forEach(players::lock);
        pending.countAll();
        entities.flush();
        entities.clear();
        statements.run();
        playerIds.forEach(this::rederive);
    }
}
