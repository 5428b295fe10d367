package dev.parlor.features.match3islands;

import dev.parlor.games.match3.Weekly;
import dev.parlor.games.match3.islands.Rebuilding;
import java.time.DayOfWeek;
import java.time.LocalDate;

/** From Monday to Sunday. The islands hold their festivals in turn. */
record Week(LocalDate monday) {
    private static final int DAYS = 7;

    static Week of(LocalDate day) {
        return new Week(day.with(DayOfWeek.MONDAY));
    }

    String name() {
        return monday.toString();
    }

    LocalDate lastDay() {
        return monday.plusDays(DAYS - 1);
    }

    int island() {
        return Math.floorMod(Math.floorDiv(monday.toEpochDay(), DAYS), Rebuilding.ISLANDS) + 1;
    }

    Weekly.Options trial(int number) {
        return new Weekly.Options(name(), island(), number);
    }
}
