package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.Computer;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.daily.DailyDealer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A position from a game between two middling computers, in which Black can force a win in four or five moves, and no sooner by threats. */
record DailyPuzzle(GomokuComputer computer) implements DailyDealer<DailyPuzzle.Deal> {
    record Deal(List<Integer> moves, int winIn) {}

    private static final int FEWEST_STONES = 14;
    private static final int MOST_STONES = 50;

    @Override
    public Class<Deal> dealType() {
        return Deal.class;
    }

    @Override
    public Deal draw(Seed seed) {
        RandomGenerator random = seed.stream(0);
        int winIn = random.nextInt(4, 6);
        return Stream.generate(() -> fromGame(winIn, random))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public Decision open(Deal deal, boolean isPractice, Context context) {
        return Decision.accept(new PuzzleEvent.Posed(deal.moves, deal.winIn, context.now()));
    }

    @Override
    public long par() {
        return 60_000;
    }

    private Optional<Deal> fromGame(int winIn, RandomGenerator random) {
        var moves = new ArrayList<Integer>();
        for (Stones stones = Stones.EMPTY; stones.winner().isEmpty() && stones.count() <= MOST_STONES; ) {
            Field field = computer.fieldOf(stones);
            if (stones.turn() == 0
                    && stones.count() >= FEWEST_STONES
                    && field.enemy(Patterns.FIVE) == 0
                    && new ForcedWins(field).movesToWin(winIn) == winIn) {
                return Optional.of(new Deal(List.copyOf(moves), winIn));
            }
            moves.add(computer.pick(stones, Computer.Level.MEDIUM, random, () -> false));
            stones = stones.with(stones.turn(), moves.get(moves.size() - 1));
        }
        return Optional.empty();
    }
}
