package dev.parlor.games.sliding;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Pairing;
import dev.parlor.engine.chance.Seed;
import dev.parlor.games.sliding.SlidingEvent.Dealt;
import dev.parlor.games.sliding.SlidingEvent.Unranked;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A mode's options, and how they open a room. */
interface Options {
    int DEFAULT_SIDE = 4;
    long DEAL_STREAM = 0;
    long LOOKING_MS = 15_000;

    Optional<Integer> rows();

    Optional<Integer> cols();

    Decision open(Context context);

    default int height() {
        return rows().or(this::cols).orElse(DEFAULT_SIDE);
    }

    default int width() {
        return cols().orElse(height());
    }

    default Decision dealWithNoLook(Seed seed) {
        Optional<Flaw> flaw = Tiles.flawInSize(height(), width());
        if (flaw.isPresent()) {
            return flaw.get().refusal();
        }
        RandomGenerator random = seed.stream(DEAL_STREAM);
        Tiles deal = height() == width() ? Dealer.dealRanked(height(), random) : Dealer.deal(height(), width(), random);
        return Decision.accept(new Dealt(deal.rows(), deal.cols(), deal.numbers(), Optional.empty()));
    }

    record Ranked(Optional<Integer> rows, Optional<Integer> cols) implements Options {
        static final List<Integer> SIDES = List.of(3, 4, 5);

        @Override
        public Decision open(Context context) {
            int side = height();
            if (width() != side || !SIDES.contains(side)) {
                return Flaw.Kind.UNRANKED_SIZE.with(side, width()).refusal();
            }
            Tiles deal = Dealer.dealRanked(side, context.seed().stream(DEAL_STREAM));
            return Decision.accept(new Dealt(side, side, deal.numbers(), Optional.of(context.now() + LOOKING_MS)));
        }
    }

    /** There is no time to look: the clock runs from the moment that the puzzle shows. */
    record Raced(
            Optional<Integer> rows,
            Optional<Integer> cols,
            Optional<Boolean> quick,
            Optional<String> opponent,
            Optional<Boolean> rated)
            implements Options, Pairing {
        @Override
        public Record completed() {
            return new Raced(
                    Optional.of(height()),
                    Optional.of(width()),
                    Optional.of(quick.orElse(false)),
                    opponent,
                    ratedUnlessDefault());
        }

        @Override
        public Decision open(Context context) {
            return dealWithNoLook(context.seed()).followedBy(new SlidingEvent.ClockStarted(context.now()));
        }
    }

    record Practice(Optional<Integer> rows, Optional<Integer> cols, Optional<List<Integer>> tiles) implements Options {
        @Override
        public Decision open(Context context) {
            Checked checked = position(context);
            if (checked instanceof Flaw flaw) {
                return flaw.refusal();
            }
            Tiles deal = (Tiles) checked;
            if (deal.isSolved()) {
                return Flaw.Kind.ALREADY_SOLVED.with().refusal();
            }
            return Decision.accept(
                    new Dealt(deal.rows(), deal.cols(), deal.numbers(), Optional.empty()),
                    new Unranked(tiles.isPresent() ? WhyUnranked.CHOSEN_POSITION : WhyUnranked.PRACTICE_PUZZLE));
        }

        private Checked position(Context context) {
            if (tiles.isPresent()) {
                return Tiles.check(height(), width(), tiles.get());
            }
            Optional<Flaw> flaw = Tiles.flawInSize(height(), width());
            return flaw.isPresent() ? flaw.get() : Dealer.deal(height(), width(), context.seed().stream(DEAL_STREAM));
        }
    }
}
