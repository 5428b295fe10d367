package dev.parlor.rooms.rules;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;

import dev.parlor.engine.Rules;
import dev.parlor.engine.TimeControl;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the option {@code clock}. */
final class ClockNames {
    static final int MOST_MINUTES = 180;
    static final int MOST_SECONDS = 180;

    private static final Pattern LIVE = Pattern.compile("(0|[1-9][0-9]{0,2})\\+(0|[1-9][0-9]{0,2})");
    private static final Pattern DAYS = Pattern.compile("([137])d");

    private ClockNames() {}

    /** Strangers meet only on the game's own clocks, which keeps the lines few. */
    static Clocks preset(Rules<?> rules, String name) {
        return rules.timeControls().stream()
                .filter(control -> control.name().equals(name))
                .findFirst()
                .map(Clocks::of)
                .orElseThrow(() ->
                        new RefusedException(BAD_REQUEST.because("options.clock must be one of " + presetsOf(rules))));
    }

    static Clocks any(Rules<?> rules, String name) {
        Matcher days = DAYS.matcher(name);
        Matcher live = LIVE.matcher(name);
        if (days.matches()) {
            return Clocks.ofDays(Integer.parseInt(days.group(1)));
        } else if (live.matches()) {
            int minutes = Integer.parseInt(live.group(1));
            int seconds = Integer.parseInt(live.group(2));
            if (minutes + seconds > 0 && minutes <= MOST_MINUTES && seconds <= MOST_SECONDS) {
                return Clocks.of(new TimeControl(minutes, seconds));
            }
        }
        throw new RefusedException(BAD_REQUEST.because("options.clock must be 1d, 3d, 7d, or up to " + MOST_MINUTES
                + " minutes + up to " + MOST_SECONDS + " seconds and not 0+0, such as " + presetsOf(rules)));
    }

    private static List<String> presetsOf(Rules<?> rules) {
        return rules.timeControls().stream().map(TimeControl::name).toList();
    }
}
