package dev.parlor.games.marks;

import java.util.function.BooleanSupplier;

/** The steps that a search may still take. It looks at the time before the first, and then every few. */
public final class Effort {
    private static final int STEPS_BETWEEN_LOOKS = 64;

    private final BooleanSupplier timeIsUp;
    private final int allowed;
    private int taken;
    private boolean spent;

    public Effort(int allowed, BooleanSupplier timeIsUp) {
        this.allowed = allowed;
        this.timeIsUp = timeIsUp;
    }

    /** Takes a step, unless the work or the time is used up. */
    public boolean step() {
        spent = spent || taken >= allowed || (taken++ % STEPS_BETWEEN_LOOKS == 0 && timeIsUp.getAsBoolean());
        return !spent;
    }

    public boolean isSpent() {
        return spent;
    }
}
