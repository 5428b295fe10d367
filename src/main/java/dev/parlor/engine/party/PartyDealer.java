package dev.parlor.engine.party;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Event;
import java.util.List;

/** How a game for one deals a party's round, and measures a run of it. */
public interface PartyDealer<S> {
    /** Options that the host's page offers. The label must read the same in every language. */
    record Choice(String label, Record options) {}

    default Class<? extends Record> optionsType() {
        return Mode.NoOptions.class;
    }

    /** The first is that of a ready-made programme. */
    default List<Choice> choices() {
        return List.of();
    }

    /** The game's own opening events. They are made once, so it may take a while. Every room gets them, and this seed. */
    Decision deal(Record options, Seed seed);

    /** What follows the deal in a room that opens at this epoch millisecond. */
    default List<Event> begin(long now) {
        return List.of();
    }

    /** How far a run has come. It is asked after every step. */
    Score score(S state);
}
