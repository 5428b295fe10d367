package dev.parlor.rooms.rules;

import dev.parlor.engine.Computer;
import dev.parlor.engine.HouseOpponent;
import dev.parlor.engine.events.Command;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Where the computer sits, and how it plays: as a house opponent if it is one, and else at its level. */
public record ComputerSeat(int seat, Computer.Level level, Optional<HouseOpponent> house) {
    /** The computer among a snapshot's players. Pages name it in their own language, by {@code opponent} or else by its level. */
    public record Shown(
            @Nullable String id,
            String name,
            Computer.Level level,
            Optional<String> opponent,
            Optional<Integer> rating) {}

    public Shown shown() {
        return new Shown(
                null,
                house.map(HouseOpponent::title).orElse("Computer"),
                level,
                house.map(HouseOpponent::name),
                house.map(HouseOpponent::rating));
    }

    public <S> Command choose(Computer<S> computer, S position, RandomGenerator random, BooleanSupplier timeIsUp) {
        return house.map(opponent -> computer.chooseAs(position, opponent.name(), random, timeIsUp))
                .orElseGet(() -> computer.choose(position, level, random, timeIsUp));
    }
}
