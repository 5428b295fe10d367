package dev.parlor.games.match3.adventure;

import dev.parlor.engine.chance.Seed;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.rules.Dealer;
import dev.parlor.games.match3.rules.Match;
import dev.parlor.games.match3.rules.Supply;
import java.util.List;

/** What the files of levels, bosses and riddles must all hold to. A fault is an {@link IllegalArgumentException} that names the field. */
final class Checks {
    static final int MAX_COLOURS = 7;

    private static final int MIN_COLOURS = 4;
    private static final int MAX_MOVES = 99;
    private static final int TRIAL_DEALS = 5;

    private Checks() {}

    static void id(String id) {
        require(id.matches("[a-z0-9]+(-[a-z0-9]+)*"), "id must be in kebab case");
    }

    static void colours(int colours) {
        require(
                colours >= MIN_COLOURS && colours <= MAX_COLOURS,
                "colours must be " + MIN_COLOURS + " to " + MAX_COLOURS);
    }

    static void moves(int moves) {
        require(moves >= 1 && moves <= MAX_MOVES, "moves must be 1 to " + MAX_MOVES);
    }

    static void starScores(List<Integer> scores) {
        require(
                scores.size() == 3
                        && scores.get(0) > 0
                        && scores.get(0) < scores.get(1)
                        && scores.get(1) < scores.get(2),
                "starScores must be three rising scores above 0");
    }

    static void atRest(Grid board) {
        require(
                board.cellsWhere(cell -> board.piece(cell) == Piece.STONE && board.isFloor(cell))
                        .isEmpty(),
                "board has a star stone that is at the bottom already");
        require(Match.findAll(board).isEmpty(), "board holds a run");
    }

    /** For a board that chance fills in. */
    static void dealable(Grid plan, int colours) {
        require(plan.cellsWhere(plan::isEmpty).isEmpty(), "board has an empty cell, which only a riddle may");
        require(
                plan.cellsWhere(cell -> plan.colour(cell) >= colours).isEmpty(),
                "board has a gem beyond the level's colours");
        atRest(plan);
        var dealer = new Dealer(colours, Supply.forDeal(new Seed(0, 0)));
        for (int trial = 0; trial < TRIAL_DEALS; trial++) {
            require(dealer.deal(plan).isPresent(), "board leaves no room for a move");
        }
    }

    static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException(fault);
        }
    }
}
