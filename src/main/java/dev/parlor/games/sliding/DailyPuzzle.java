package dev.parlor.games.sliding;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.daily.DailyDealer;
import dev.parlor.games.sliding.SlidingEvent.Dealt;
import dev.parlor.games.sliding.SlidingEvent.Unranked;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One 4x4 a day, timed as a ranked run is. */
final class DailyPuzzle implements DailyDealer<DailyPuzzle.Deal> {
    private static final int SIDE = 4;

    record Deal(int rows, int cols, List<Integer> tiles) {}

    @Override
    public Class<Deal> dealType() {
        return Deal.class;
    }

    @Override
    public Deal draw(Seed seed) {
        return new Deal(
                SIDE,
                SIDE,
                Dealer.dealRanked(SIDE, seed.stream(Options.DEAL_STREAM)).numbers());
    }

    @Override
    public long par() {
        return 60_000;
    }

    @Override
    public Decision open(Deal deal, boolean isPractice, Context context) {
        Optional<Long> lookUntil = isPractice ? Optional.empty() : Optional.of(context.now() + Options.LOOKING_MS);
        var dealt = new Dealt(deal.rows(), deal.cols(), deal.tiles(), lookUntil);
        return isPractice ? Decision.accept(dealt, new Unranked(WhyUnranked.PRACTICE_PUZZLE)) : Decision.accept(dealt);
    }

    @Override
    public Map<String, Integer> fixedOptions() {
        return Map.of("rows", SIDE, "cols", SIDE);
    }
}
