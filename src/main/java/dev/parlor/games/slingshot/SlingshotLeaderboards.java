package dev.parlor.games.slingshot;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.slingshot.level.Campaign;
import java.util.ArrayList;
import java.util.Optional;
import java.util.regex.Pattern;

/** The campaign's total, and a board for each campaign level and each published one. */
public final class SlingshotLeaderboards {
    public static final String COMMUNITY_FAMILY = "slingshot-community";

    static final Leaderboard TOTAL = new Leaderboard("slingshot", Leaderboard.Kind.TOTAL_OF_BESTS, "campaign", 600_000);

    private static final String LEVEL_FAMILY = "slingshot-level";
    private static final Pattern OF_LEVEL = Pattern.compile(LEVEL_FAMILY + "\\.([1-9][0-9]?)");
    private static final Pattern OF_PUBLISHED = Pattern.compile(COMMUNITY_FAMILY + "\\.([0-9A-Za-z]{1,32})");

    private SlingshotLeaderboards() {}

    public static Leaderboard ofPublished(String id) {
        return new Leaderboard(COMMUNITY_FAMILY + "." + id, Leaderboard.Kind.HIGH_SCORE, "community?level=" + id);
    }

    static Leaderboard ofLevel(int number) {
        return new Leaderboard(LEVEL_FAMILY + "." + number, Leaderboard.Kind.HIGH_SCORE, "campaign?level=" + number);
    }

    static Optional<Leaderboard> unlisted(Campaign campaign, String name) {
        var level = OF_LEVEL.matcher(name);
        if (level.matches()) {
            return Optional.of(Integer.parseInt(level.group(1)))
                    .filter(campaign::has)
                    .map(SlingshotLeaderboards::ofLevel);
        }
        var published = OF_PUBLISHED.matcher(name);
        return published.matches() ? Optional.of(ofPublished(published.group(1))) : Optional.empty();
    }

    static Ranking ranking(Attempt attempt, Outcome outcome) {
        Optional<Integer> number = attempt.staged().number();
        Optional<Leaderboard> board = number.map(SlingshotLeaderboards::ofLevel)
                .or(() -> attempt.staged().published().map(SlingshotLeaderboards::ofPublished));
        if (board.isEmpty()) {
            return new Ranking.Unranked("own-level");
        } else if (!attempt.isWon()) {
            return new Ranking.Unranked(outcome.reason().equals(Reason.ABORTED) ? "aborted" : "level-not-won");
        }
        var scores = new ArrayList<Ranking.Score>();
        scores.add(new Ranking.Score(board.get(), "", attempt.score(), 0));
        number.ifPresent(level -> scores.add(new Ranking.Score(TOTAL, level.toString(), attempt.score(), 0)));
        return new Ranking.Scored(scores);
    }
}
