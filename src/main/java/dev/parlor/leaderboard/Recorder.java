package dev.parlor.leaderboard;

import dev.parlor.engine.Ranking;
import dev.parlor.room.FinishedRoom;
import dev.parlor.room.ResultRecorder;
import org.springframework.stereotype.Component;

/** The only way onto a leaderboard: the end of a game that this site ran. */
@Component
record Recorder(DuelRecorder duels, RunRecorder runs) implements ResultRecorder {
    @Override
    public void record(FinishedRoom room) {
        if (room.ranking() instanceof Ranking.Rated rated) {
            duels.record(new Duel(room, rated.board().name()));
        } else if (room.ranking() instanceof Ranking.Scored scored) {
            scored.scores().forEach(score -> runs.record(room, score));
        }
    }
}
