package dev.parlor.games.match3;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.daily.Daily;
import dev.parlor.engine.daily.DailyDealer;
import dev.parlor.games.match3.model.Layout;

/** One classic board a day. The gems that fall in come from the day's seed. */
final class DailyBoard implements DailyDealer<Layout> {
    @Override
    public Class<Layout> dealType() {
        return Layout.class;
    }

    @Override
    public Layout draw(Seed seed) {
        return Layout.of(Modes.dealClassic(seed));
    }

    @Override
    public long par() {
        return 6_500;
    }

    @Override
    public Decision open(Layout board, boolean isPractice, Context context) {
        return Modes.begin(Modes.classicTerms(Daily.MODE), board.toGrid(), context);
    }
}
