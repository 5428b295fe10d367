package dev.parlor.ranking.results;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.boards.Entry;
import dev.parlor.ranking.boards.Leaderboards;
import dev.parlor.ranking.boards.Period;
import dev.parlor.rooms.rules.FinishedRoom;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** What an end screen tells: what the game did to each player's place, or why it did nothing. */
@Service
class RoomResults {
    record Results(Optional<String> unranked, Optional<String> board, Optional<Long> total, List<SeatResult> seats) {}

    /** The standing is the player's all-time row as it is now, which for a run holds their personal best. */
    record SeatResult(Optional<Integer> ratingBefore, Optional<Integer> ratingAfter, Optional<Entry> standing) {}

    private final EntityManager entities;
    private final DuelResults duels;
    private final Leaderboards leaderboards;
    private final Players players;

    RoomResults(EntityManager entities, DuelResults duels, Leaderboards leaderboards, Players players) {
        this.entities = entities;
        this.duels = duels;
        this.leaderboards = leaderboards;
        this.players = players;
    }

    Results of(FinishedRoom room) {
        if (room.players().values().stream().map(players::get).anyMatch(Player::bot)) {
            return unranked("bot");
        } else if (room.ranking() instanceof Ranking.Rated rated) {
            return ofDuel(room, rated.board());
        } else if (room.ranking() instanceof Ranking.Scored scored) {
            return ofRun(room, scored.scores().get(0).board());
        }
        return unranked(((Ranking.Unranked) room.ranking()).why());
    }

    private Results ofRun(FinishedRoom room, Leaderboard board) {
        Run run = entities.find(Run.class, new Run.Key(room.id(), board.name()));
        if (run != null && run.struck) {
            return unranked("struck");
        }
        Leaderboards.Page place = leaderboards.placeOf(board, Period.ALL, room.playerIn(0));
        var seat = new SeatResult(Optional.empty(), Optional.empty(), place.own());
        return new Results(Optional.empty(), Optional.of(board.name()), Optional.of(place.total()), List.of(seat));
    }

    private Results ofDuel(FinishedRoom room, Leaderboard board) {
        List<DuelResult> sides = duels.ofRooms(List.of(room.id()));
        if (sides.get(0).struck()) {
            return unranked("struck");
        }
        long total = 0;
        var seats = new ArrayList<SeatResult>();
        for (DuelResult side : sides) {
            Leaderboards.Page place = leaderboards.placeOf(board, Period.ALL, side.playerId());
            total = Math.max(total, place.total());
            seats.add(new SeatResult(Optional.of(side.ratingBefore()), Optional.of(side.ratingAfter()), place.own()));
        }
        Optional<String> unranked = sides.get(0).rated() ? Optional.empty() : Optional.of("pair-limit");
        return new Results(unranked, Optional.of(board.name()), Optional.of(total), seats);
    }

    private static Results unranked(String why) {
        return new Results(Optional.of(why), Optional.empty(), Optional.empty(), List.of());
    }
}
