package dev.parlor.room;

/**
 * A game, a mode and options that have been read and checked.
 *
 * @param options JSON, with the defaults filled in
 */
record Order(Rulebook<?> book, String options, Terms terms) {
    /** Equal for two players whom a quick match may pair. No room's id looks like it. */
    String matchKey() {
        return book.game() + " " + book.mode().name() + " " + options;
    }
}
