package dev.parlor.room;

import dev.parlor.engine.Mode;

/**
 * What a client asked to create, read and checked.
 *
 * @param options JSON, with the defaults filled in
 */
record Order(String game, Mode mode, String options, Terms terms) {
    /** Equal for two players whom a quick match may pair. No room's id looks like it. */
    String wish() {
        return game + " " + mode.name() + " " + options;
    }
}
