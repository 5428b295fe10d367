package dev.parlor.room;

import dev.parlor.engine.Refusal;

/** Carries a refusal out of a room's task to whoever asked. */
final class RefusedException extends RuntimeException {
    final transient Refusal refusal;

    RefusedException(Refusal refusal) {
        super(refusal.message(), null, false, false);
        this.refusal = refusal;
    }

    static RefusedException tooMany(String explanation) {
        return new RefusedException(Refusal.Code.RATE_LIMITED.because(explanation));
    }
}
