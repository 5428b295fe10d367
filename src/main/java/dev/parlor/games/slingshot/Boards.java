package dev.parlor.games.slingshot;

import dev.parlor.engine.Board;
import dev.parlor.engine.Outcome;
import dev.parlor.engine.Ranking;
import dev.parlor.engine.Reason;
import dev.parlor.games.slingshot.level.Campaign;
import java.util.ArrayList;
import java.util.Optional;
import java.util.regex.Pattern;

/** The campaign's total, and a board for each campaign level and each published one. */
public final class Boards {
    public static final String COMMUNITY_FAMILY = "slingshot-community";

    static final Board TOTAL = new Board("slingshot", Board.Kind.TOTAL_OF_BESTS, "campaign");

    private static final String LEVEL_FAMILY = "slingshot-level";
    private static final Pattern OF_LEVEL = Pattern.compile(LEVEL_FAMILY + "\\.([1-9][0-9]?)");
    private static final Pattern OF_PUBLISHED = Pattern.compile(COMMUNITY_FAMILY + "\\.([0-9A-Za-z]{1,32})");

    private Boards() {}

    public static Board ofPublished(String id) {
        return new Board(COMMUNITY_FAMILY + "." + id, Board.Kind.HIGH_SCORE, "community?level=" + id);
    }

    static Board ofLevel(int number) {
        return new Board(LEVEL_FAMILY + "." + number, Board.Kind.HIGH_SCORE, "campaign?level=" + number);
    }

    static Optional<Board> unlisted(Campaign campaign, String name) {
        var level = OF_LEVEL.matcher(name);
        if (level.matches()) {
            return Optional.of(Integer.parseInt(level.group(1)))
                    .filter(campaign::has)
                    .map(Boards::ofLevel);
        }
        var published = OF_PUBLISHED.matcher(name);
        return published.matches() ? Optional.of(ofPublished(published.group(1))) : Optional.empty();
    }

    static Ranking ranking(Attempt attempt, Outcome outcome) {
        Optional<Integer> number = attempt.staged().number();
        Optional<Board> board = number.map(Boards::ofLevel)
                .or(() -> attempt.staged().published().map(Boards::ofPublished));
        if (board.isEmpty()) {
            return new Ranking.Unranked("own-level");
        } else if (!attempt.isWon()) {
            return new Ranking.Unranked(outcome.reason() == Reason.ABORTED ? "aborted" : "level-not-won");
        }
        var scores = new ArrayList<Ranking.Score>();
        scores.add(new Ranking.Score(board.get(), "", attempt.score(), 0));
        number.ifPresent(level -> scores.add(new Ranking.Score(TOTAL, level.toString(), attempt.score(), 0)));
        return new Ranking.Scored(scores);
    }
}
