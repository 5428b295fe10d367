package dev.parlor.games.tictactoe;

import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;
import static dev.parlor.engine.Refusal.Code.NOT_YOUR_TURN;

import dev.parlor.engine.Board;
import dev.parlor.engine.Command;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Event;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Outcome;
import dev.parlor.engine.Ranking;
import dev.parlor.engine.Reason;
import dev.parlor.engine.Viewer;
import dev.parlor.games.tictactoe.TicTacToeCommand.Place;
import dev.parlor.games.tictactoe.TicTacToeEvent.Deadlocked;
import dev.parlor.games.tictactoe.TicTacToeEvent.Lined;
import dev.parlor.games.tictactoe.TicTacToeEvent.Placed;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** X and O take turns on a 3x3 grid, and three in a line win. */
public final class TicTacToe implements Game<Position> {
    private static final Mode FRIEND = new Mode("friend", Seating.INVITATION);
    private static final Mode LOCAL = new Mode("local", Seating.ONE_SCREEN);
    private static final Board RATINGS = new Board("tictactoe", Board.Kind.RATING, FRIEND.name());

    @Override
    public String name() {
        return "tictactoe";
    }

    @Override
    public List<Mode> modes() {
        return List.of(FRIEND, LOCAL);
    }

    @Override
    public List<Board> boards() {
        return List.of(RATINGS);
    }

    @Override
    public Class<? extends Command> commandType() {
        return TicTacToeCommand.class;
    }

    @Override
    public Class<? extends Event> eventType() {
        return TicTacToeEvent.class;
    }

    @Override
    public Decision open(Opening opening) {
        return Decision.accept();
    }

    @Override
    public Position start(List<Event> opening) {
        return Position.START;
    }

    @Override
    public Decision decide(Position position, int seat, Command command, Context context) {
        int cell = ((Place) command).cell();
        Grid grid = position.grid();
        if (seat != grid.turn()) {
            return NOT_YOUR_TURN.because("it is seat " + grid.turn() + "'s turn");
        }
        if (cell < 0 || cell >= Grid.CELLS) {
            return ILLEGAL_MOVE.because("cell " + cell + " is not on the board, whose cells are 0 to 8");
        }
        if (!grid.isFree(cell)) {
            return ILLEGAL_MOVE.because("cell " + cell + " is taken");
        }
        var placed = new Placed(seat, cell);
        Grid next = grid.with(seat, cell);
        if (next.winner().isPresent()) {
            return Decision.accept(placed, new Lined(next.completeLines()));
        }
        boolean deadlocks = !position.deadlocked() && !next.isFull() && !next.canStillBeWon();
        return deadlocks ? Decision.accept(placed, new Deadlocked()) : Decision.accept(placed);
    }

    @Override
    public Position evolve(Position position, Event event) {
        return position.after(event);
    }

    @Override
    public Object view(Position position, Viewer viewer) {
        return position.view();
    }

    @Override
    public Optional<Outcome> outcome(Position position) {
        Grid grid = position.grid();
        return grid.winner()
                .map(seat -> Outcome.winFor(seat, Reason.LINE))
                .or(() -> grid.isFull() ? Optional.of(Outcome.noWinner(Reason.DRAW)) : Optional.empty());
    }

    @Override
    public Outcome outcomeOfLeaving(Position position, int seat, Reason reason) {
        return Outcome.ofLeavingDuel(seat, reason);
    }

    @Override
    public OptionalInt turn(Position position) {
        return position.over()
                ? OptionalInt.empty()
                : OptionalInt.of(position.grid().turn());
    }

    @Override
    public Ranking ranking(Position position, Mode mode, Outcome outcome) {
        if (mode.equals(LOCAL)) {
            return new Ranking.Unranked("one-screen");
        }
        return outcome.reason() == Reason.ABORTED ? new Ranking.Unranked("aborted") : new Ranking.Rated(RATINGS);
    }
}
