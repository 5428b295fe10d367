package dev.parlor.games.match3;

import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Reason;
import dev.parlor.games.match3.Match3Command.DeclineMoves;
import dev.parlor.games.match3.Match3Command.Hammer;
import dev.parlor.games.match3.Match3Command.Shuffle;
import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.Match3Command.TakeMoves;
import dev.parlor.games.match3.model.Booster;
import dev.parlor.games.match3.model.Clock;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.BoosterUsed;
import dev.parlor.games.match3.model.Match3Event.Judged;
import dev.parlor.games.match3.model.Match3Event.MovesOffered;
import dev.parlor.games.match3.model.Match3Event.Swapped;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.rules.Swaps;
import dev.parlor.games.match3.rules.Tally;
import dev.parlor.games.match3.rules.Turn;
import java.util.Optional;

/** Answers one command, and says when the run is over. It goes by the run's terms and knows no modes. */
record Referee(Run run, Context context) {
    private static final int EXTRA_MOVES = 5;

    Decision decide(Command command) {
        if (run.offeredMoves() > 0) {
            return answerOffer(command);
        }
        if (command instanceof Swap swap) {
            return swap(swap.from(), swap.to());
        }
        if (command instanceof Hammer hammer) {
            return hammer(hammer.cell());
        }
        return command instanceof Shuffle ? shuffle() : ILLEGAL_MOVE.because("no moves are on offer");
    }

    Judged timeUp() {
        return unmet(run.score(), Reason.TIMEOUT);
    }

    private Decision swap(int from, int to) {
        Optional<Clock> clock = run.clock();
        if (clock.isPresent() && context.now() < clock.get().readyAt()) {
            return new Decision.Held(clock.get().readyAt());
        }
        Optional<String> objection = Swaps.objection(run.copyOfGrid(), from, to);
        if (objection.isPresent()) {
            return ILLEGAL_MOVE.because(objection.get());
        }
        var turn = new Turn(run, context.seed());
        Optional<Integer> movesLeft = run.movesLeft().map(moves -> moves - 1);
        turn.swap(from, to);
        conclude(turn, movesLeft);
        Optional<Integer> durationMs = clock.map(running -> Pace.ofSwap(turn.events()));
        // A swap that had to wait for the server begins when it could have.
        Optional<Long> readyAt = durationMs.map(
                ms -> Math.max(context.arrivedAt(), clock.orElseThrow().readyAt()) + ms);
        return step(new Swapped(from, to, movesLeft, durationMs, readyAt), turn);
    }

    private Decision hammer(int cell) {
        int owned = run.stock(Booster.HAMMER).left();
        if (owned == 0) {
            return ILLEGAL_MOVE.because("this run has no hammer to use");
        }
        Grid grid = run.copyOfGrid();
        if (!grid.contains(cell) || grid.isHole(cell) || grid.piece(cell) == Piece.STONE) {
            return ILLEGAL_MOVE.because("cell " + cell + " holds nothing that a hammer breaks");
        }
        var turn = new Turn(run, context.seed());
        turn.hammer(cell);
        conclude(turn, run.movesLeft());
        return step(new BoosterUsed(Booster.HAMMER, owned - 1, Optional.of(cell), Optional.empty()), turn);
    }

    private Decision shuffle() {
        int owned = run.stock(Booster.SHUFFLE).left();
        if (owned == 0) {
            return ILLEGAL_MOVE.because("this run has no shuffle to use");
        }
        var turn = new Turn(run, context.seed());
        turn.shuffle();
        conclude(turn, run.movesLeft());
        return step(new BoosterUsed(Booster.SHUFFLE, owned - 1, Optional.empty(), Optional.empty()), turn);
    }

    private Decision answerOffer(Command command) {
        if (command instanceof TakeMoves) {
            int left = run.stock(Booster.EXTRA_MOVES).left() - 1;
            return Decision.accept(
                    new BoosterUsed(Booster.EXTRA_MOVES, left, Optional.empty(), Optional.of(run.offeredMoves())));
        }
        return command instanceof DeclineMoves
                ? Decision.accept(unmet(run.score(), Endings.OUT_OF_MOVES))
                : ILLEGAL_MOVE.because("no moves are left: send take-moves or decline-moves");
    }

    /** Lets a boss answer, brings the board to rest, and adds the end of the run or the offer, if either is due. */
    void conclude(Turn turn, Optional<Integer> movesLeft) {
        Tally tally = turn.tally();
        turn.answer();
        if (tally.goalsMet() && run.terms().riddle().isPresent()) {
            turn.events().add(new Judged(true, 0, Endings.CLEARED));
            return;
        }
        if (tally.goalsMet()) {
            turn.finale(movesLeft.orElse(0));
            turn.rest();
            turn.events().add(new Judged(true, Math.max(1, stars(tally.score())), Endings.CLEARED));
            return;
        }
        boolean playable = turn.rest();
        boolean outOfMoves = movesLeft.isPresent() && movesLeft.get() == 0;
        if (playable && outOfMoves && run.stock(Booster.EXTRA_MOVES).left() > 0) {
            turn.events().add(new MovesOffered(EXTRA_MOVES));
        } else if (!playable || outOfMoves) {
            turn.events().add(unmet(tally.score(), Endings.OUT_OF_MOVES));
        }
    }

    /** The verdict when moves or time run out: a loss if there were goals, and otherwise a matter of the score. */
    private Judged unmet(long score, Reason reason) {
        int stars = run.terms().goals().isEmpty() ? stars(score) : 0;
        return new Judged(stars > 0, stars, reason);
    }

    private int stars(long score) {
        return Tally.stars(run.terms().starScores(), score);
    }

    private static Decision step(Event cause, Turn turn) {
        turn.events().add(0, cause);
        return Decision.accept(turn.events());
    }
}
