package dev.parlor.room;

import dev.parlor.engine.Refusal;
import dev.parlor.http.Problem;
import dev.parlor.json.Json;
import org.springframework.http.HttpStatus;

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

    /** The same code and message, for someone who asked over HTTP. */
    Problem asProblem() {
        HttpStatus status = switch (refusal.code()) {
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case LOCKED -> HttpStatus.FORBIDDEN;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
            default -> HttpStatus.CONFLICT;
        };
        return new Problem(status, Json.MAPPER.convertValue(refusal.code(), String.class), refusal.message());
    }
}
