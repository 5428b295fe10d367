package dev.parlor.platform.http;

import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import java.util.List;
import org.springframework.http.HttpStatus;

/** Ends a request with an error that the client can act on. */
public final class Problem extends RuntimeException {
    private final HttpStatus status;
    private final String code;
    private final String detail;
    private final transient List<Object> arguments;

    public Problem(HttpStatus status, String code, String detail) {
        this(status, code, detail, List.of());
    }

    /** The arguments let a page say in its own language what the detail says in English. */
    public Problem(HttpStatus status, String code, String detail, List<Object> arguments) {
        super(detail, null, false, false);
        this.status = status;
        this.code = code;
        this.detail = detail;
        this.arguments = arguments;
    }

    public static Problem badRequest(String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, "bad-request", detail);
    }

    public static Problem notFound(String detail) {
        return new Problem(HttpStatus.NOT_FOUND, "not-found", detail);
    }

    public static Problem unauthorized(String detail) {
        return new Problem(HttpStatus.UNAUTHORIZED, "unauthorized", detail);
    }

    public static Problem forbidden(String detail) {
        return new Problem(HttpStatus.FORBIDDEN, "forbidden", detail);
    }

    public static Problem conflict(String code, String detail) {
        return new Problem(HttpStatus.CONFLICT, code, detail);
    }

    public static Problem tooMany(String detail) {
        return new Problem(HttpStatus.TOO_MANY_REQUESTS, "rate-limited", detail);
    }

    public static Problem banned() {
        return new Problem(HttpStatus.FORBIDDEN, "banned", "the host has banned this player");
    }

    public static void unlessValidPage(int offset, int limit, int maxLimit) {
        if (limit < 1 || limit > maxLimit) {
            throw badRequest("limit must be from 1 to " + maxLimit);
        } else if (offset < 0) {
            throw badRequest("offset must be 0 or more");
        }
    }

    /** Counts one more for an address or a player, and throws if that is past the limit. */
    public static void unlessAllowed(Limits limits, Rate rate, String who) {
        if (!limits.allows(rate, who)) {
            throw tooMany(rate.explanation());
        }
    }

    public static Problem noCredentials() {
        return unauthorized("send Authorization: Bearer TOKEN, with a token from POST /api/players");
    }

    public HttpStatus status() {
        return status;
    }

    public String code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    public List<Object> arguments() {
        return arguments;
    }
}
