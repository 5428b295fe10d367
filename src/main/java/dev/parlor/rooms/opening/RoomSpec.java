package dev.parlor.rooms.opening;

import dev.parlor.rooms.rules.Rulebook;
import dev.parlor.rooms.rules.Terms;

/**
 * A game, a mode and options that have been read and checked.
 *
 * @param options JSON, with the defaults filled in
 */
public record RoomSpec(Rulebook<?> book, String options, Terms terms) {
    /** Equal for two players whom a quick match may pair. No room's id looks like it. */
    public String matchKey() {
        return book.game() + " " + book.mode().name() + " " + options;
    }
}
