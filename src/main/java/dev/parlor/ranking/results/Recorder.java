package dev.parlor.ranking.results;

import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.rules.FinishedRoom;
import dev.parlor.rooms.runtime.ResultRecorder;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The only way onto a leaderboard: the end of a game that this site ran. */
@Component
record Recorder(
        Players players,
        JdbcClient jdbc,
        DuelRecorder duels,
        RunRecorder runs,
        AttemptRecorder attempts,
        Summaries summaries)
        implements ResultRecorder {
    @Override
    public void record(FinishedRoom room) {
        if (room.ranking() instanceof Ranking.Unranked
                && room.outcome().reason().equals(Reason.ABORTED)) {
            return;
        }
        // In the order of their ids, so that two games of one pair cannot deadlock.
        List<Player> seated = room.players().values().stream()
                .distinct()
                .sorted()
                .map(players::lock)
                .toList();
        seated.forEach(player -> summaries.noteResult(player.id(), Summaries.GAMES, room.at()));
        boolean counts = seated.stream().noneMatch(Player::bot);
        if (counts && room.ranking() instanceof Ranking.Rated rated) {
            duels.record(new Duel(room, rated.board().name()), seated);
            return;
        }
        seated.stream().filter(player -> !player.deleted()).forEach(player -> keepForProfile(room, player.id()));
        if (counts
                && room.ranking() instanceof Ranking.Scored scored
                && seated.get(0).mayBeRanked()) {
            for (Ranking.Score score : scored.scores()) {
                if (score.board().kind() == Leaderboard.Kind.BEST_AVERAGE) {
                    attempts.succeed(room, score);
                } else {
                    runs.record(room, score);
                }
            }
        }
    }

    @Override
    public void beginAttempt(String roomId, String playerId, Leaderboard board, long at) {
        if (players.lock(playerId).mayBeRanked()) {
            attempts.begin(roomId, playerId, board, at);
        }
    }

    private void keepForProfile(FinishedRoom room, String playerId) {
        Optional<String> opponent = room.players().values().stream()
                .filter(id -> !id.equals(playerId))
                .findAny();
        jdbc.sql(
                        "INSERT INTO game_result (player_id, room_id, opponent_id, points, score, finished_at) VALUES (?, ?, ?, ?, ?, ?)")
                .param(playerId)
                .param(room.id())
                .param(opponent.orElse(null))
                .param(pointsOf(room, playerId).orElse(null))
                .param(room.outcome().score().orElse(null))
                .param(room.at())
                .update();
    }

    private static Optional<Integer> pointsOf(FinishedRoom room, String playerId) {
        List<Integer> seats = room.players().keySet().stream()
                .filter(seat -> room.playerIn(seat).equals(playerId))
                .toList();
        return seats.size() > 1
                ? Optional.empty()
                : room.outcome()
                        .won()
                        .map(won -> won ? Duel.WIN : Duel.LOSS)
                        .or(() -> Optional.of(Duel.pointsOf(room, seats.get(0))));
    }
}
