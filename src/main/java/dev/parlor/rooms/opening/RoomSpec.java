package dev.parlor.rooms.opening;

import dev.parlor.engine.Duels;
import dev.parlor.rooms.rules.Rulebook;
import dev.parlor.rooms.rules.Terms;
import java.util.Optional;

/**
 * A game, a mode and options that have been read and checked.
 *
 * @param options JSON, with the defaults filled in
 * @param side the one that the creator of an invitation asks for
 * @param opponent the player whom the creator challenges
 */
public record RoomSpec(Rulebook<?> book, String options, Terms terms, Duels.Side side, Optional<String> opponent) {
    /** Equal for two players whom a quick match may pair. No room's id looks like it. */
    public String matchKey() {
        return book.game() + " " + book.mode().name() + " " + options;
    }
}
