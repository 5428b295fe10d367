package dev.parlor.profile;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.engine.Board;
import dev.parlor.leaderboard.Entry;
import dev.parlor.player.Player;
import dev.parlor.profile.PlayedGame.Result;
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
        List<Achievement.State> achievements,
        Optional<Tally> headToHead) {

    public record Tally(long wins, long draws, long losses) {
        static Tally of(List<PlayedGame> games) {
            return new Tally(count(games, Result.WON), count(games, Result.DRAWN), count(games, Result.LOST));
        }

        Tally forOpponent() {
            return new Tally(/* wins= */ losses, draws, /* losses= */ wins);
        }

        private static long count(List<PlayedGame> games, Result result) {
            return games.stream().filter(game -> game.result() == result).count();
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

    public record Place(String board, @JsonIgnore Board.Kind kind, long total, Entry standing) {}

    public record Rating(long at, int rating) {}
}
