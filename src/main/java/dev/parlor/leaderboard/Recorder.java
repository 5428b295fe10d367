package dev.parlor.leaderboard;

import dev.parlor.engine.Board;
import dev.parlor.engine.Ranking;
import dev.parlor.player.Player;
import dev.parlor.player.Players;
import dev.parlor.room.FinishedRoom;
import dev.parlor.room.ResultRecorder;
import org.springframework.stereotype.Component;

/** The only way onto a leaderboard: the end of a game that this site ran. */
@Component
record Recorder(Players players, DuelRecorder duels, RunRecorder runs, AttemptRecorder attempts)
        implements ResultRecorder {
    @Override
    public void record(FinishedRoom room) {
        if (hasBot(room, players)) {
            return;
        }
        if (room.ranking() instanceof Ranking.Rated rated) {
            duels.record(new Duel(room, rated.board().name()));
        } else if (room.ranking() instanceof Ranking.Scored scored) {
            for (Ranking.Score score : scored.scores()) {
                if (score.board().kind() == Board.Kind.BEST_AVERAGE) {
                    attempts.succeed(room, score);
                } else {
                    runs.record(room, score);
                }
            }
        }
    }

    @Override
    public void beginAttempt(String roomId, String playerId, Board board, long at) {
        if (!players.get(playerId).isBot()) {
            attempts.begin(roomId, playerId, board, at);
        }
    }

    static boolean hasBot(FinishedRoom room, Players players) {
        return room.players().values().stream().map(players::get).anyMatch(Player::isBot);
    }
}
