package dev.parlor.rooms.rules;

import dev.parlor.engine.Computer;
import dev.parlor.engine.Duels;
import dev.parlor.engine.HouseOpponent;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Rules;
import dev.parlor.engine.TimeControl;
import dev.parlor.engine.Variants;
import dev.parlor.platform.json.Json;
import java.util.List;
import java.util.Optional;

/** Checks the options of a game of turns, and fills in what was left out, so that options which mean the same are equal. */
final class DuelOptions {
    private DuelOptions() {}

    static Record completed(Rules<?> rules, Mode mode, Record options) {
        if (!(options instanceof Variants.Chosen chosen)) {
            return options;
        }
        Optional<String> played =
                unlessDefault("rules", chosen.rules(), rules.variants().rules());
        Optional<String> opening =
                unlessDefault("opening", chosen.opening(), rules.variants().openings());
        if (options instanceof Duels.AgainstComputer against) {
            ComputerSeat computer = computer(rules, against);
            return new Duels.AgainstComputer(
                    Optional.of(computer.level()), Optional.of(1 - computer.seat()), against.moves(), played, opening);
        } else if (options instanceof Duels.WithFriend friend) {
            return new Duels.WithFriend(
                    friend.clock(), friend.opponent(), friend.rated(), friend.side(), played, opening);
        } else if (options instanceof Duels.Online online) {
            Optional<String> usual = rules.timeControls().stream()
                    .findFirst()
                    .map(TimeControl::name)
                    .filter(unused -> mode.seating() == Mode.Seating.QUICK_MATCH);
            return new Duels.Online(online.clock().or(() -> usual), played, opening);
        }
        return new Duels.OneScreen(played, opening);
    }

    static Optional<ComputerSeat> computerIn(Rules<?> rules, Record options) {
        if (options instanceof Duels.AgainstHouse against) {
            List<HouseOpponent> house = rules.computer().orElseThrow().house();
            HouseOpponent opponent = rules.computer()
                    .orElseThrow()
                    .houseOpponent(against.opponent())
                    .orElseThrow(() -> refused("options.opponent must be one of "
                            + house.stream().map(HouseOpponent::name).toList()));
            // For a client that knows only the three levels.
            Computer.Level level = List.of(Computer.Level.values()).get(3 * house.indexOf(opponent) / house.size());
            return Optional.of(new ComputerSeat(1 - against.seat(), level, Optional.of(opponent)));
        }
        return options instanceof Duels.AgainstComputer against
                ? Optional.of(computer(rules, against))
                : Optional.empty();
    }

    private static ComputerSeat computer(Rules<?> rules, Duels.AgainstComputer options) {
        int seat = options.seat().orElse(0);
        Computer.Level level = options.level().orElse(Computer.Level.MEDIUM);
        List<Computer.Level> levels = rules.computer().orElseThrow().levels();
        if (seat != 0 && seat != 1) {
            throw refused("options.seat must be 0 or 1");
        } else if (!levels.contains(level)) {
            throw refused("options.level must be one of " + Json.write(levels));
        }
        return new ComputerSeat(1 - seat, level, Optional.empty());
    }

    /** A game with no variants passes the option over, as it does any that it does not know. */
    private static Optional<String> unlessDefault(String name, Optional<String> sent, List<String> offered) {
        if (!offered.isEmpty() && sent.filter(value -> !offered.contains(value)).isPresent()) {
            throw refused("options." + name + " must be one of " + offered);
        }
        return sent.filter(value -> offered.indexOf(value) > 0);
    }

    private static RefusedException refused(String why) {
        return new RefusedException(Refusal.Code.BAD_REQUEST.because(why));
    }
}
