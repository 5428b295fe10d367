package dev.parlor.features.profile;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.parlor.engine.Duels;
import dev.parlor.platform.json.Json;
import dev.parlor.players.identity.Player;
import java.util.Locale;
import java.util.Optional;

/**
 * One player's side of a finished game.
 *
 * @param timeMs takes the place of the score in a game whose boards rank by time
 * @param opponentRating as it was before the game
 * @param replayable false once the room has been cleaned up
 */
public record PlayedGame(
        String room,
        String game,
        String mode,
        @JsonRawValue String options,
        long finishedAt,
        Result result,
        Optional<Player> opponent,
        Optional<Long> score,
        Optional<Long> timeMs,
        Optional<Integer> ratingBefore,
        Optional<Integer> ratingAfter,
        @JsonIgnore Optional<Integer> opponentRating,
        @JsonIgnore Optional<String> board,
        boolean struck,
        boolean replayable) {

    public enum Result {
        WON,
        DRAWN,
        LOST,
        /** On one screen, where the player was on both sides. */
        PLAYED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whether it counts on a leaderboard, or did until the host struck it. */
    public boolean isRanked() {
        return board.isPresent();
    }

    /** The name of the house opponent, in a game against one. */
    public Optional<String> houseOpponent() {
        return mode.equals(Duels.HOUSE.name())
                ? Optional.of(
                        Json.MAPPER.readValue(options, Duels.AgainstHouse.class).opponent())
                : Optional.empty();
    }

    boolean isDuel() {
        return ratingAfter.isPresent();
    }

    boolean isWon() {
        return result == Result.WON;
    }
}
