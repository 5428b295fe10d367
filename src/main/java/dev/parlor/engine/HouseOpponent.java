package dev.parlor.engine;

import java.util.Locale;

/** A computer with a character and a fixed rating. Its name is stored, and pages find its face and its texts by it. */
public record HouseOpponent(String name, int rating) {
    /** For a client that has no texts of its own. */
    public String title() {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }
}
