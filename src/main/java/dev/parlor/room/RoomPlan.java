package dev.parlor.room;

import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Seed;
import java.util.Optional;

/**
 * All that a new room is made from, whoever opens it.
 *
 * @param series the score so far, if it carries one on
 * @param keptFor the only player who may take the free seat
 * @param seed for rooms that share their chance
 * @param parent the {@link RoomParent#nameOf name} of who hears of its end
 */
record RoomPlan(
        Order spec,
        Seats seats,
        Optional<Series> series,
        Optional<String> keptFor,
        Optional<Seed> seed,
        Optional<String> parent) {
    private RoomPlan(Order spec, Seats seats, Optional<Series> series) {
        this(spec, seats, series, Optional.empty(), Optional.empty(), Optional.empty());
    }

    static RoomPlan forCreator(Order spec, String playerId) {
        int seat = spec.terms().creatorSeat();
        Seats seats = Seats.NONE.with(seat, playerId);
        return new RoomPlan(
                spec,
                spec.terms().seating() == Seating.ONE_SCREEN ? seats.with(1, playerId) : seats,
                seat == 0 ? Optional.empty() : Optional.of(Series.FRESH.swapped()));
    }

    /** The same game and options once more, with the series carried on. Against the computer, the sides stay as chosen. */
    static RoomPlan forRematch(History<?> before, RoomState<?> last) {
        Terms terms = last.terms();
        Table table = last.table();
        var spec = new Order(before.book(), before.room().options(), terms);
        if (terms.seating() == Seating.SOLO) {
            return new RoomPlan(spec, before.seats(), Optional.empty());
        }
        return terms.computer().isEmpty() && table.result() != null && SeriesRules.swapsSides(table.result())
                ? new RoomPlan(
                        spec,
                        before.seats().swapped(),
                        Optional.of(table.series().swapped()))
                : new RoomPlan(spec, before.seats(), Optional.of(table.series()));
    }
}
