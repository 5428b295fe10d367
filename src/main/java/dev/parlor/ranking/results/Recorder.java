package dev.parlor.ranking.results;

import static java.util.Objects.requireNonNull;

import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.platform.storage.Bulk;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.boards.PendingResults;
import dev.parlor.ranking.boards.Ranker;
import dev.parlor.rooms.rules.FinishedRoom;
import dev.parlor.rooms.runtime.ResultRecorder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The only way onto a leaderboard: the end of a game that this site ran. All that end in one commit share one query a table. */
@Component
record Recorder(
        Players players, Bulk bulk, DuelRecorder duels, RunRecorder runs, Summaries summaries, PendingResults pending)
        implements ResultRecorder {
    private record Side(FinishedRoom room, String playerId) {}

    @Override
    public boolean usesJpa(FinishedRoom room) {
        return room.ranking() instanceof Ranking.Scored;
    }

    @Override
    public void write(List<FinishedRoom> ended) {
        List<FinishedRoom> rooms =
                ended.stream().filter(room -> !wasCalledOff(room)).toList();
        if (rooms.isEmpty()) {
            return;
        }
        List<Side> sides = rooms.stream().flatMap(Recorder::sidesOf).toList();
        Map<String, Player> locked =
                players.lockAll(sides.stream().map(Side::playerId).toList());
        summaries.noteResults(sides.stream()
                .map(side -> new Summaries.Note(side.playerId, Summaries.GAMES, side.room.at()))
                .toList());

        var rated = new ArrayList<Duel>();
        var scored = new ArrayList<FinishedRoom>();
        var listed = new ArrayList<Side>();
        for (FinishedRoom room : rooms) {
            List<Player> seated = room.players().values().stream()
                    .distinct()
                    .map(id -> requireNonNull(locked.get(id)))
                    .toList();
            boolean counts = seated.stream().noneMatch(Player::bot);
            if (counts && room.ranking() instanceof Ranking.Rated ranking) {
                rated.add(new Duel(room, ranking.board().name(), ranking.house()));
                continue;
            }
            seated.stream()
                    .filter(player -> !player.deleted())
                    .forEach(player -> listed.add(new Side(room, player.id())));
            if (counts
                    && room.ranking() instanceof Ranking.Scored
                    && seated.get(0).mayBeRanked()) {
                scored.add(room);
            }
        }
        keepForProfiles(listed);
        if (!rated.isEmpty()) {
            duels.record(rated);
            pending.add(rated.stream()
                    .map(duel -> new Ranker.Pending(
                            DuelRanker.KIND, duel.room().id(), duel.room().at()))
                    .toList());
        }
        if (!scored.isEmpty()) {
            runs.record(scored);
        }
    }

    @Override
    public void beginAttempt(String roomId, String playerId, Leaderboard board, long at) {
        if (players.lock(playerId).mayBeRanked()) {
            runs.beginAttempt(roomId, playerId, board, at);
        }
    }

    private static boolean wasCalledOff(FinishedRoom room) {
        return room.ranking() instanceof Ranking.Unranked
                && room.outcome().reason().equals(Reason.ABORTED);
    }

    private static Stream<Side> sidesOf(FinishedRoom room) {
        return room.players().values().stream().distinct().map(player -> new Side(room, player));
    }

    private void keepForProfiles(List<Side> sides) {
        bulk.update(
                "INSERT INTO game_result (player_id, room_id, opponent_id, points, score, finished_at) VALUES (?, ?, ?, ?, ?, ?)",
                sides.stream(),
                side -> Bulk.row(
                        side.playerId,
                        side.room.id(),
                        side.room.players().values().stream()
                                .filter(id -> !id.equals(side.playerId))
                                .findAny()
                                .orElse(null),
                        pointsOf(side.room, side.playerId).orElse(null),
                        side.room.outcome().score().orElse(null),
                        side.room.at()));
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
