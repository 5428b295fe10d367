package dev.parlor.engine;

import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import java.util.List;
import java.util.Optional;

/** The modes that every game of turns offers. Their rooms see to the seats, the clocks and the computer's turns. */
public final class Duels {
    public static final Mode FRIEND = new Mode("friend", Seating.INVITATION, WithFriend.class);
    public static final Mode QUICK = new Mode("quick", Seating.QUICK_MATCH, Online.class);
    public static final Mode COMPUTER = new Mode("computer", Seating.COMPUTER, AgainstComputer.class);
    public static final Mode HOUSE = new Mode("house", Seating.COMPUTER, AgainstHouse.class);
    public static final Mode LOCAL = new Mode("local", Seating.ONE_SCREEN, OneScreen.class);
    public static final List<Mode> MODES = List.of(FRIEND, QUICK, HOUSE, COMPUTER, LOCAL);

    /** The clock is the name of one of the game's {@link TimeControl}s. */
    public record Online(Optional<String> clock, Optional<String> rules, Optional<String> opening)
            implements Variants.Chosen {}

    /** The clock is any {@link TimeControl}, or some days a move. The side is the inviter's. */
    public record WithFriend(
            Optional<String> clock,
            Optional<String> opponent,
            Optional<Boolean> rated,
            Optional<Side> side,
            Optional<String> rules,
            Optional<String> opening)
            implements Inviting, Variants.Chosen {}

    public enum Side {
        FIRST,
        SECOND,
        RANDOM
    }

    /** The seat is the human's. The game begins after the moves, if there are any. */
    public record AgainstComputer(
            Optional<Computer.Level> level,
            Optional<Integer> seat,
            Optional<List<Integer>> moves,
            Optional<String> rules,
            Optional<String> opening)
            implements Variants.Chosen {}

    /** The seat is the human's, and the site chooses it. */
    public record AgainstHouse(String opponent, int seat) {}

    public record OneScreen(Optional<String> rules, Optional<String> opening) implements Variants.Chosen {}

    private Duels() {}

    public static Ranking ranking(Leaderboard ratings, Mode mode, Outcome outcome) {
        if (mode.seating() == Seating.ONE_SCREEN) {
            return new Ranking.Unranked("one-screen");
        } else if (mode.equals(COMPUTER)) {
            return new Ranking.Unranked("computer");
        }
        return outcome.reason().equals(Reason.ABORTED) ? new Ranking.Unranked("aborted") : new Ranking.Rated(ratings);
    }
}
