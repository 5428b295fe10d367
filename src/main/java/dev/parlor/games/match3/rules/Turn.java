package dev.parlor.games.match3.rules;

import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.model.BoardChanges;
import dev.parlor.games.match3.model.Companion;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.BoardChange;
import dev.parlor.games.match3.model.Match3Event.CashedIn;
import dev.parlor.games.match3.model.Match3Event.Delivered;
import dev.parlor.games.match3.model.Match3Event.FinaleBegan;
import dev.parlor.games.match3.model.Match3Event.Prepared;
import dev.parlor.games.match3.model.Match3Event.Rested;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/** Works out one step on its own copy of the board, and gathers the events. */
public final class Turn {
    /** Few colours on a large board could cascade for ever. After this many a shuffle brings it to rest. */
    private static final int MAX_CASCADES = 50;

    private static final int POINTS_A_STONE = 500;
    private static final int POINTS_A_SPARE_MOVE = 100;
    private static final int SPARE_MOVES_A_VOLLEY = 5;

    private final Run run;
    private final Grid grid;
    private final Tally tally;
    private final Supply supply;
    private final RandomGenerator random;
    private final Dealer dealer;
    private final boolean wideBombs;
    private final List<Event> events = new ArrayList<>();
    private boolean spentMove;

    public Turn(Run run, Seed seed) {
        this.run = run;
        Prepared terms = run.terms();
        grid = run.copyOfGrid();
        tally = new Tally(terms.goals(), run.done(), run.score(), Wounds.of(terms.boss(), run.threat()));
        supply = new Supply(seed, terms.colours(), run.spawnedByColumn());
        random = Supply.forStep(seed, run.rests());
        dealer = new Dealer(terms.colours(), random);
        wideBombs = terms.companion().equals(Optional.of(Companion.BADGER));
    }

    public List<Event> events() {
        return events;
    }

    public Tally tally() {
        return tally;
    }

    /** The swap must be legal. The caller states it, in an event of its own. */
    public void swap(int from, int to) {
        spentMove = true;
        cascade().swap(from, to);
        cascadeOn();
    }

    public void hammer(int cell) {
        cascade().strike(List.of(cell));
        cascadeOn();
    }

    public void shuffle() {
        dealer.shuffle(grid).ifPresent(this::change);
    }

    /** Lets the boss, if there is one, answer what the player did. */
    public void answer() {
        run.terms().boss().ifPresent(boss -> new Fight(boss, run, this, grid, random).answer(spentMove));
    }

    void change(BoardChange change) {
        BoardChanges.apply(change, grid);
        events.add(change);
    }

    /** Fills the cells that a boss has emptied, and clears the runs that come of it. */
    void settle() {
        cascadeFrom(1);
    }

    /** Trades spare moves for points and line blasters. Each volley sets off every special on the board. */
    public void finale(int spareMoves) {
        events.add(new FinaleBegan(spareMoves));
        int left = spareMoves;
        while (left > 0) {
            int volley = Math.min(left, SPARE_MOVES_A_VOLLEY);
            left -= volley;
            events.add(new CashedIn(left, tally.award(volley * POINTS_A_SPARE_MOVE)));
            Combos.transform(dealer.pickPlainGems(grid, volley), false, grid, events);
            fireAllSpecials();
        }
        fireAllSpecials();
    }

    /** Leaves the board with a move, by a shuffle if need be. False if its shape allows none, or a riddle has none left. */
    public boolean rest() {
        Optional<Move> hint = Swaps.lowest(grid);
        if (hint.isEmpty() && !isRiddle()) {
            shuffle();
            hint = Swaps.lowest(grid);
        }
        hint.ifPresent(move -> events.add(new Rested(move)));
        return hint.isPresent();
    }

    private void fireAllSpecials() {
        List<Integer> specials = grid.cellsWhere(cell -> Piece.isSpecial(grid.piece(cell)) && grid.isMovable(cell));
        if (!specials.isEmpty()) {
            cascade().strike(specials);
            cascadeOn();
        }
    }

    private void cascadeOn() {
        cascadeFrom(2);
    }

    private void cascadeFrom(int first) {
        for (int number = first; ; number++) {
            IntPredicate justMoved = refill();
            List<Match> matches = Match.findAll(grid);
            if (matches.isEmpty()) {
                return;
            }
            if (number > MAX_CASCADES) {
                shuffle();
                return;
            }
            cascade().clear(matches, number, justMoved);
        }
    }

    /** Fills the board, again each time that star stones leave it, and tells which cells hold something that moved. */
    private IntPredicate refill() {
        var gravity = new Gravity(grid, supply);
        if (isRiddle()) {
            gravity.closeGaps(events);
        } else {
            gravity.fill(events);
        }
        IntPredicate moved = gravity::hasMoved;
        List<Integer> arrived = grid.cellsWhere(cell -> grid.piece(cell) == Piece.STONE && grid.isFloor(cell));
        if (arrived.isEmpty()) {
            return moved;
        }
        arrived.forEach(cell -> grid.put(cell, Piece.NONE));
        events.add(new Delivered(arrived, tally.award(POINTS_A_STONE * arrived.size())));
        tally.count(Goal.Kind.STONES, arrived.size());
        tally.hurt(Wounds.BY_STONE * arrived.size());
        tally.report(events);
        return moved.or(refill());
    }

    private boolean isRiddle() {
        return run.terms().riddle().isPresent();
    }

    private Cascade cascade() {
        return new Cascade(grid, wideBombs, tally, events);
    }
}
