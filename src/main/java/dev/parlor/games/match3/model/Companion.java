package dev.parlor.games.match3.model;

import java.util.Optional;

/** A friend with a small power, who comes along on adventure levels. Each chapter has one. */
public enum Companion {
    /** Puts a line blaster on the opening board. */
    FIREFLY(5),
    /** Makes bombs reach a cell further along their row and column. */
    BADGER(15),
    /** Adds two moves. */
    TORTOISE(25),
    /** Puts a colour bomb on the opening board. */
    OWL(35);

    private final int joinsAfterLevel;

    Companion(int joinsAfterLevel) {
        this.joinsAfterLevel = joinsAfterLevel;
    }

    public int joinsAfterLevel() {
        return joinsAfterLevel;
    }

    public int extraMoves() {
        return this == TORTOISE ? 2 : 0;
    }

    public Optional<Special> gift() {
        return switch (this) {
            case FIREFLY -> Optional.of(Special.ROW_BLASTER);
            case OWL -> Optional.of(Special.COLOUR_BOMB);
            case BADGER, TORTOISE -> Optional.empty();
        };
    }
}
