package dev.parlor.games.marks;

import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;

/** The house opponents, weakest first. Each game says how far each sees. Their names are stored. */
public enum Persona {
    /** Builds its own lines, and often forgets to look at the other's. */
    PIP(0.85, 0.45),
    /** Blocks whatever it can see. */
    MOSS(0.25, 0.25),
    /** Attacks, and now and then too soon. */
    JUNO(0.75, 0.16),
    /** Keeps things safe. */
    BRAM(0.35, 0.1),
    /** Sets traps. */
    ZIGGY(0.65, 0.05),
    /** Has seen it all. */
    SAGE(0.5, 0.01);

    /** How much of its attention goes to its own plans, and not to the other's. */
    public final double attack;

    /** How often it moves at a glance, without thinking ahead. */
    public final double haste;

    Persona(double attack, double haste) {
        this.attack = attack;
        this.haste = haste;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its own of six values, which go from the weakest to the strongest. */
    @SuppressWarnings("EnumOrdinal") // The constants are in the order of strength.
    public int of(List<Integer> values) {
        return values.get(ordinal());
    }

    public boolean isHasty(RandomGenerator random) {
        return random.nextDouble() < haste;
    }
}
