package dev.parlor.features.profile;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.features.profile.PlayedGame.Result;
import dev.parlor.players.identity.Player;
import dev.parlor.ranking.boards.Entry;
import java.util.List;
import java.util.Optional;

/**
 * A player's page.
 *
 * @param headToHead how the viewer has fared against this player, if they have met
 */
public record Profile(
        @JsonUnwrapped Player player,
        long createdAt,
        List<OfGame> games,
        List<AchievementState> achievements,
        Optional<Tally> headToHead) {

    public record Tally(long wins, long draws, long losses) {
        static final Tally NONE = new Tally(0, 0, 0);

        Tally plus(Result result) {
            return new Tally(
                    wins + (result == Result.WON ? 1 : 0),
                    draws + (result == Result.DRAWN ? 1 : 0),
                    losses + (result == Result.LOST ? 1 : 0));
        }

        Optional<Tally> ifAny() {
            return Optional.of(this).filter(tally -> !tally.equals(NONE));
        }

        Tally forOpponent() {
            return new Tally(/* wins= */ losses, draws, /* losses= */ wins);
        }
    }

    /**
     * What the player has done in one game.
     *
     * @param duels the online games against other people
     * @param ratings the latest, oldest first, from the rating before the first of those games
     */
    public record OfGame(
            String game, long played, Optional<Tally> duels, long stars, List<Place> boards, List<Rating> ratings) {}

    public record Place(String board, @JsonIgnore Leaderboard.Kind kind, long total, Entry standing) {}

    public record Rating(long at, int rating) {}
}
