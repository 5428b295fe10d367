package dev.parlor.rooms.rules;

import dev.parlor.engine.Refusal;

/** Carries a refusal out of a room's task to whoever asked. */
public final class RefusedException extends RuntimeException {
    public final transient Refusal refusal;

    public RefusedException(Refusal refusal) {
        super(refusal.message(), null, false, false);
        this.refusal = refusal;
    }

    public static RefusedException tooMany(String explanation) {
        return new RefusedException(Refusal.Code.RATE_LIMITED.because(explanation));
    }
}
