package dev.parlor.rooms.opening;

import dev.parlor.engine.Duels;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.chance.Seed;
import dev.parlor.platform.json.Json;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Rulebook;
import dev.parlor.rooms.rules.Seats;
import dev.parlor.rooms.rules.Series;
import dev.parlor.rooms.rules.SeriesRules;
import dev.parlor.rooms.rules.Table;
import dev.parlor.rooms.rules.Terms;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * All that a new room is made from, whoever opens it.
 *
 * @param series the score so far, if it carries one on
 * @param keptFor the only player who may take the free seat
 * @param seed for rooms that share their chance
 * @param parent the {@link RoomParent#nameOf name} of who hears of its end
 */
public record RoomPlan(
        RoomSpec spec,
        Seats seats,
        Optional<Series> series,
        Optional<String> keptFor,
        Optional<Seed> seed,
        Optional<String> parent) {
    private RoomPlan(RoomSpec spec, Seats seats, Optional<Series> series) {
        this(spec, seats, series, Optional.empty(), Optional.empty(), Optional.empty());
    }

    public static RoomPlan forCreator(RoomSpec spec, String playerId) {
        int seat = switch (spec.side()) {
            case FIRST -> spec.terms().creatorSeat();
            case SECOND -> 1;
            case RANDOM -> ThreadLocalRandom.current().nextInt(2);
        };
        Seats seats = Seats.NONE.with(seat, playerId);
        return new RoomPlan(
                spec,
                spec.terms().seating() == Seating.ONE_SCREEN ? seats.with(1, playerId) : seats,
                seat == 0 ? Optional.empty() : Optional.of(Series.FRESH.swapped()),
                spec.opponent(),
                Optional.empty(),
                Optional.empty());
    }

    /** The same game and options once more, with the series carried on. Against a computer that is not of the house, the sides stay as chosen. */
    public static RoomPlan forRematch(History<?> before, RoomState<?> last) {
        Terms terms = last.terms();
        Table table = last.table();
        Rulebook<?> book = before.book();
        boolean swaps = (terms.computer().isEmpty() || terms.isAgainstHouse())
                && table.result() != null
                && SeriesRules.swapsSides(table.result());
        String options = before.room().options();
        if (swaps && book.readOptions(options) instanceof Duels.AgainstHouse against) {
            var swapped = new Duels.AgainstHouse(against.opponent(), 1 - against.seat());
            options = Json.write(swapped);
            terms = Terms.of(book.rules(), last.mode(), swapped);
        }
        var spec = new RoomSpec(book, options, terms, Duels.Side.FIRST, Optional.empty());
        if (terms.seating() == Seating.SOLO) {
            return new RoomPlan(spec, before.seats(), Optional.empty());
        }
        return swaps
                ? new RoomPlan(
                        spec,
                        before.seats().swapped(),
                        Optional.of(table.series().swapped()))
                : new RoomPlan(spec, before.seats(), Optional.of(table.series()));
    }

    public int creatorSeat() {
        return series.map(Series::creatorSeat).orElse(0);
    }
}
