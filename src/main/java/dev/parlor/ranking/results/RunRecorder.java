package dev.parlor.ranking.results;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.ranking.boards.PendingResults;
import dev.parlor.ranking.boards.Ranker;
import dev.parlor.rooms.rules.FinishedRoom;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Stores runs, and attempts at averages. An attempt is stored when it begins, as a failure, so a run that is left open cannot be skipped. */
@Component
record RunRecorder(EntityManager entities, Summaries summaries, PendingResults pending) {
    /** The player is locked. */
    void beginAttempt(String roomId, String playerId, Leaderboard board, long at) {
        var attempt = new Attempt(new Attempt.Key(roomId, board.name()), playerId, at);
        entities.persist(attempt);
        summaries.noteResults(List.of(noteOf(attempt)));
        pending.add(List.of(new Ranker.Pending(AttemptRanker.KIND, roomId, at)));
    }

    /** The rooms are scored, and their players locked. */
    void record(List<FinishedRoom> rooms) {
        Map<Attempt.Key, Attempt> begun =
                Attempt.ofRooms(entities, rooms.stream().map(FinishedRoom::id).toList()).stream()
                        .collect(Collectors.toMap(attempt -> attempt.id, attempt -> attempt));
        var succeeded = new ArrayList<Summaries.Note>();
        var results = new LinkedHashSet<Ranker.Pending>();
        for (FinishedRoom room : rooms) {
            for (Ranking.Score score : ((Ranking.Scored) room.ranking()).scores()) {
                // There is none if the player was banned when it began, and it is another's if an account has taken it
                // over.
                Attempt attempt =
                        begun.get(new Attempt.Key(room.id(), score.board().name()));
                if (score.board().kind() != Leaderboard.Kind.BEST_AVERAGE) {
                    entities.persist(new Run(room, score));
                    results.add(new Ranker.Pending(RunRanker.KIND, room.id(), room.at()));
                } else if (attempt != null && attempt.playerId.equals(room.playerIn(0))) {
                    attempt.timeMs = score.value();
                    attempt.tiebreak = score.tiebreak();
                    succeeded.add(noteOf(attempt));
                    results.add(new Ranker.Pending(AttemptRanker.KIND, room.id(), room.at()));
                }
            }
        }
        summaries.noteResults(succeeded);
        pending.add(List.copyOf(results));
    }

    private static Summaries.Note noteOf(Attempt attempt) {
        return new Summaries.Note(attempt.playerId, attempt.id.board(), attempt.startedAt);
    }
}
