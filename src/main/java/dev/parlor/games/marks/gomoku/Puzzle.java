package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.marks.MarkCommand;
import dev.parlor.games.marks.MarkEvent;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The player is Black, and must make five within the puzzle's moves. White defends as long as it can, so any line that wins is taken. */
record Puzzle(MarkGame<Stones> game, GomokuComputer defender) implements Ruleset<Puzzle.Attempt> {
    record Attempt(Position<Stones> position, int winIn, int movesLeft, long startedAt, Optional<Long> timeMs) {}

    record View(
            String board,
            @Nullable Integer turn,
            List<Integer> moves,
            @Nullable Integer lastCell,
            List<List<Integer>> lines,
            int winIn,
            int movesLeft,
            long startedAt) {}

    private static final Reason OUT_OF_MOVES = new Reason("out-of-moves");

    @Override
    public List<Class<? extends Command>> commandTypes() {
        return List.of(MarkCommand.class);
    }

    @Override
    public List<Class<? extends Event>> eventTypes() {
        return List.of(MarkEvent.class, PuzzleEvent.class);
    }

    @Override
    public boolean isSlow() {
        return true;
    }

    @Override
    public Decision open(Opening opening) {
        return Refusal.Code.NOT_FOUND.because("a puzzle is played only as the daily challenge");
    }

    @Override
    public Attempt start(List<Event> opening) {
        var posed = (PuzzleEvent.Posed) opening.get(0);
        return new Attempt(
                Position.after(Stones.EMPTY, posed.moves()),
                posed.winIn(),
                posed.winIn(),
                posed.at(),
                Optional.empty());
    }

    @Override
    public Decision decide(Attempt attempt, int seat, Command command, Context context) {
        Decision decision = game.decide(attempt.position, 0, command, context);
        if (!(decision instanceof Decision.Accepted own)) {
            return decision;
        }
        Position<Stones> position = game.evolve(attempt.position, own.events().get(0));
        if (position.marks().winner().isPresent()) {
            return own.followedBy(new PuzzleEvent.Solved(context.arrivedAt() - attempt.startedAt));
        } else if (attempt.movesLeft == 1) {
            return own;
        }
        int answer =
                Field.cellOf(new ForcedWins(defender.fieldOf(position.marks())).bestDefence(attempt.movesLeft - 1));
        return game.decide(position, 1, new MarkCommand.Place(answer), context)
                .precededBy(own.events().get(0));
    }

    @Override
    public Attempt evolve(Attempt attempt, Event event) {
        boolean isOwnMove = event instanceof MarkEvent.Placed placed && placed.seat() == 0;
        return new Attempt(
                game.evolve(attempt.position, event),
                attempt.winIn,
                attempt.movesLeft - (isOwnMove ? 1 : 0),
                attempt.startedAt,
                event instanceof PuzzleEvent.Solved solved ? Optional.of(solved.timeMs()) : attempt.timeMs);
    }

    @Override
    public Attempt shiftClocks(Attempt attempt, long ms) {
        return new Attempt(attempt.position, attempt.winIn, attempt.movesLeft, attempt.startedAt + ms, attempt.timeMs);
    }

    @Override
    public Optional<Outcome> outcome(Attempt attempt) {
        if (attempt.timeMs.isPresent()) {
            return Optional.of(Outcome.solo(true, attempt.timeMs.get(), MarkGame.LINE));
        } else if (attempt.position.marks().winner().isPresent()) {
            return Optional.of(outcomeOfLeaving(attempt, 0, MarkGame.LINE));
        }
        return Optional.of(outcomeOfLeaving(attempt, 0, OUT_OF_MOVES)).filter(lost -> attempt.movesLeft == 0);
    }

    @Override
    public Outcome outcomeOfLeaving(Attempt attempt, int seat, Reason reason) {
        return new Outcome(null, Optional.of(false), Optional.empty(), reason);
    }

    @Override
    public View view(Attempt attempt, Viewer viewer) {
        Position<Stones> position = attempt.position;
        return new View(
                position.marks().text(),
                position.turn(),
                position.moves(),
                position.lastCell(),
                position.lines(),
                attempt.winIn,
                attempt.movesLeft,
                attempt.startedAt);
    }

    /** The daily challenge takes the figures, and puts them on its own board. */
    @Override
    public Ranking ranking(Attempt attempt, Mode mode, Outcome outcome) {
        return attempt.timeMs
                .<Ranking>map(ms -> new Ranking.Scored(
                        List.of(new Ranking.Score(game.boards().get(0), "", ms, attempt.winIn - attempt.movesLeft))))
                .orElse(new Ranking.Unranked("puzzle-missed"));
    }
}
