package dev.parlor.leaderboard;

import dev.parlor.engine.Board;
import dev.parlor.engine.Ranking;
import dev.parlor.player.Players;
import dev.parlor.room.FinishedRoom;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;

/** What an end screen tells: what the game did to each player's place, or why it did nothing. */
@Service
class RoomResults {
    record Results(Optional<String> unranked, Optional<String> board, Optional<Long> total, List<SeatResult> seats) {}

    /** The standing is the player's all-time row as it is now, which for a run holds their personal best. */
    record SeatResult(Optional<Integer> ratingBefore, Optional<Integer> ratingAfter, Optional<Entry> standing) {}

    private final EntityManager entities;
    private final Leaderboards leaderboards;
    private final Players players;

    RoomResults(EntityManager entities, Leaderboards leaderboards, Players players) {
        this.players = players;
        this.entities = entities;
        this.leaderboards = leaderboards;
    }

    Results of(FinishedRoom room) {
        if (Recorder.hasBot(room, players)) {
            return unranked("bot");
        }
        if (room.ranking() instanceof Ranking.Rated rated) {
            return ofDuel(room, rated.board());
        }
        if (room.ranking() instanceof Ranking.Scored scored) {
            Board board = scored.scores().get(0).board();
            var run = new SeatResult(Optional.empty(), Optional.empty(), standing(room, 0, board));
            return onBoard(board, Optional.empty(), List.of(run));
        }
        return unranked(((Ranking.Unranked) room.ranking()).why());
    }

    private static Results unranked(String why) {
        return new Results(Optional.of(why), Optional.empty(), Optional.empty(), List.of());
    }

    private Results ofDuel(FinishedRoom room, Board board) {
        List<DuelResult> sides = IntStream.range(0, 2)
                .mapToObj(seat -> entities.find(DuelResult.class, new DuelResult.Key(room.id(), seat)))
                .toList();
        List<SeatResult> seats = IntStream.range(0, 2)
                .mapToObj(seat -> new SeatResult(
                        Optional.of(sides.get(seat).ratingBefore()),
                        Optional.of(sides.get(seat).ratingAfter()),
                        standing(room, seat, board)))
                .toList();
        return onBoard(board, sides.get(0).rated() ? Optional.empty() : Optional.of("pair-limit"), seats);
    }

    private Results onBoard(Board board, Optional<String> unranked, List<SeatResult> seats) {
        return new Results(
                unranked, Optional.of(board.name()), Optional.of(leaderboards.total(board, Period.ALL)), seats);
    }

    private Optional<Entry> standing(FinishedRoom room, int seat, Board board) {
        return leaderboards.entryOf(board, Period.ALL, room.playerIn(seat));
    }
}
