package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.TimeControl;
import dev.parlor.engine.Variants;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.daily.Daily;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.games.marks.MarkCommand;
import dev.parlor.games.marks.MarkEvent;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Five in a row win, and no move is forbidden. More than five win too, except by the standard rules. */
public final class Gomoku extends MarkGame<Stones> {
    /** {@code exactlyFive} and {@code swap2} are there only where they apply. */
    record View(
            String board,
            @Nullable Integer turn,
            List<Integer> moves,
            @Nullable Integer lastCell,
            List<List<Integer>> lines,
            Optional<Boolean> exactlyFive,
            Optional<Swap2View> swap2) {}

    /** Both are null until the colours are chosen. */
    record Swap2View(@Nullable Integer blackSeat, @Nullable Integer stones) {}

    private static final String NAME = "gomoku";
    private static final String STANDARD = "standard";
    private static final String SWAP2 = "swap2";

    private final Daily<?, ?> daily;

    public Gomoku() {
        this(new GomokuComputer(Weights.TUNED));
    }

    private Gomoku(GomokuComputer computer) {
        super(NAME, Stones.EMPTY, computer);
        daily = new Daily<>(NAME, new Puzzle(this, computer), new DailyPuzzle(computer), Leaderboard.Kind.BEST_TIME);
    }

    @Override
    public List<ModeRules<?>> modes() {
        return Stream.<ModeRules<?>>concat(super.modes().stream(), Stream.of(daily.mode()))
                .toList();
    }

    @Override
    public Optional<Leaderboard> unlistedBoard(String name) {
        return daily.board(name);
    }

    @Override
    public boolean isTimed(String mode) {
        return mode.equals(Daily.MODE.name());
    }

    @Override
    public List<TimeControl> timeControls() {
        return List.of(new TimeControl(5, 3), new TimeControl(2, 2), new TimeControl(10, 5));
    }

    @Override
    public Variants variants() {
        return new Variants(List.of("freestyle", STANDARD), List.of("free", SWAP2));
    }

    @Override
    public List<Class<? extends Command>> commandTypes() {
        return List.of(MarkCommand.class, GomokuCommand.class);
    }

    @Override
    public List<Class<? extends Event>> eventTypes() {
        return List.of(MarkEvent.class, GomokuEvent.class);
    }

    @Override
    protected List<Event> termsOf(Record options) {
        return options instanceof Variants.Chosen chosen
                        && (chosen.rules().isPresent() || chosen.opening().isPresent())
                ? List.of(new GomokuEvent.Agreed(
                        chosen.rules().equals(Optional.of(STANDARD)),
                        chosen.opening().equals(Optional.of(SWAP2))))
                : List.of();
    }

    @Override
    protected Optional<String> objection(Stones stones, int cell) {
        return Optional.of("must wait until you choose a colour")
                .filter(why -> stones.mayChoose() && stones.count() == Swap2.MOST_STONES);
    }

    @Override
    public Decision decide(Position<Stones> position, int seat, Command command, Context context) {
        if (!(command instanceof GomokuCommand.Choose choose)) {
            return super.decide(position, seat, command, context);
        } else if (!position.marks().mayChoose()) {
            return Refusal.Code.ILLEGAL_MOVE.because(
                    "a colour is chosen only in Swap2, after its third or fifth stone");
        }
        return seat == position.marks().turn()
                ? Decision.accept(new GomokuEvent.Chose(seat, choose.colour()))
                : Refusal.Code.NOT_YOUR_TURN.because("the other seat chooses");
    }

    @Override
    public Position<Stones> evolve(Position<Stones> position, Event event) {
        Stones stones = position.marks();
        if (event instanceof GomokuEvent.Agreed agreed) {
            return position.with(
                    stones.on(agreed.exactlyFive(), Optional.of(Swap2.OPEN).filter(unused -> agreed.swap2())));
        } else if (event instanceof GomokuEvent.Chose chose) {
            int blackSeat = chose.colour() == Colour.BLACK ? chose.seat() : 1 - chose.seat();
            return position.with(
                    stones.on(stones.exactlyFive(), Optional.of(new Swap2(Optional.of(blackSeat), stones.count()))));
        }
        return super.evolve(position, event);
    }

    @Override
    public View view(Position<Stones> position, Viewer viewer) {
        Stones stones = position.marks();
        return new View(
                stones.text(),
                position.turn(),
                position.moves(),
                position.lastCell(),
                position.lines(),
                Optional.of(true).filter(unused -> stones.exactlyFive()),
                stones.swap2()
                        .map(opening -> new Swap2View(
                                opening.blackSeat().orElse(null),
                                opening.blackSeat().isPresent() ? opening.stones() : null)));
    }
}
