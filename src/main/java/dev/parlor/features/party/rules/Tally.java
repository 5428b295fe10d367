package dev.parlor.features.party.rules;

import java.util.Optional;

/**
 * One member's games of an arena.
 *
 * @param streak wins in a row
 * @param firstMoves how many more games they have begun than answered
 * @param freeSince when their last game ended
 */
public record Tally(
        int points,
        int wins,
        int draws,
        int losses,
        int streak,
        int firstMoves,
        boolean beganLast,
        int lastOpponent,
        long freeSince) {
    static final int NOBODY = -1;
    static final Tally NONE = new Tally(0, 0, 0, 0, 0, 0, false, NOBODY, 0);

    private static final int WIN = 2;
    private static final int DRAW = 1;
    private static final int WINS_TO_DOUBLE = 2;

    /** Whether the next game counts double. */
    public boolean isDoubled() {
        return streak >= WINS_TO_DOUBLE;
    }

    Tally after(RoundGame game, int member) {
        boolean began = game.members().get(0) == member;
        boolean won = game.winner().equals(Optional.of(member));
        boolean drew = game.counts() && game.winner().isEmpty();
        boolean lost = game.winner().isPresent() && !won;
        return new Tally(
                points + (won ? WIN : drew ? DRAW : 0) * (isDoubled() ? 2 : 1),
                wins + (won ? 1 : 0),
                draws + (drew ? 1 : 0),
                losses + (lost ? 1 : 0),
                won ? streak + 1 : game.counts() ? 0 : streak,
                firstMoves + (began ? 1 : -1),
                began,
                game.opponentOf(member),
                game.report().end().map(Report.End::at).orElse(freeSince));
    }
}
