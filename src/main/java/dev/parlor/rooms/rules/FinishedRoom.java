package dev.parlor.rooms.rules;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.ranking.Ranking;
import java.util.Map;

/**
 * A room's result, for the leaderboards.
 *
 * @param players the player's id in each taken seat
 */
public record FinishedRoom(String id, Map<Integer, String> players, Outcome outcome, Ranking ranking, long at) {
    public String playerIn(int seat) {
        String player = players.get(seat);
        if (player == null) {
            throw new IllegalStateException("seat " + seat + " of room " + id + " is free");
        }
        return player;
    }
}
