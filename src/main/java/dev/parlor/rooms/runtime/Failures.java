package dev.parlor.rooms.runtime;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.LOCKED;
import static dev.parlor.engine.Refusal.Code.UNAVAILABLE;

import dev.parlor.engine.Refusal;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.http.Problems;
import dev.parlor.platform.json.BadJsonException;
import dev.parlor.platform.storage.Fault;
import dev.parlor.players.progress.OverspentException;
import dev.parlor.rooms.audience.Request;
import dev.parlor.rooms.rules.RefusedException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DuplicateKeyException;

/** Tells the failures of a room's tasks apart. */
final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private static final Refusal NOT_STORED =
            UNAVAILABLE.because("the server could not store this just now; send it again with the same id");

    private Failures() {}

    /** Someone else stored this step, request or code first. */
    static boolean isConflict(Throwable failure) {
        return cause(failure) instanceof DuplicateKeyException;
    }

    /** Whether the request was turned down, so that it is certain that nothing was stored. */
    static boolean isRefusal(Throwable failure) {
        Throwable cause = cause(failure);
        return cause instanceof RefusedException
                || cause instanceof BadJsonException
                || cause instanceof OverspentException;
    }

    /** Whether the same task may succeed if it is tried again. */
    static boolean isTemporary(Throwable failure) {
        return cause(failure) instanceof RefusedException refused
                ? refused.refusal.code() == UNAVAILABLE
                : Fault.isTemporary(failure);
    }

    /** An HTTP request that only reads the room was turned down. */
    static boolean isReadersProblem(Throwable failure) {
        return cause(failure) instanceof Problem;
    }

    /** While the database is down, a request is refused at once, and holds no thread until it times out. */
    static <T> CompletableFuture<T> unavailable() {
        return CompletableFuture.failedFuture(new RefusedException(NOT_STORED));
    }

    /** Refuses the request if the work fails. */
    static CompletableFuture<?> refusing(Request request, CompletableFuture<?> work) {
        return work.exceptionally(failure -> {
            request.refuse(refusal(cause(failure)));
            return null;
        });
    }

    static void log(Throwable failure) {
        // Only a pool that is full or closing turns a task away, and the room goes on from its journal.
        if (!isRefusal(failure) && !(cause(failure) instanceof RejectedExecutionException)) {
            LOG.error("A room's task failed", cause(failure));
        }
    }

    private static Refusal refusal(Throwable cause) {
        if (cause instanceof RefusedException refused) {
            return refused.refusal;
        } else if (cause instanceof BadJsonException bad) {
            return new Refusal(BAD_REQUEST, String.valueOf(bad.getMessage()), bad.arguments());
        } else if (cause instanceof OverspentException) {
            return LOCKED.because(String.valueOf(cause.getMessage()));
        } else if (Problems.isUnstorableText(cause)) {
            return BAD_REQUEST.because(Problems.UNSTORABLE_TEXT);
        }
        log(cause);
        return Fault.isTemporary(cause)
                ? NOT_STORED
                : Refusal.Code.INTERNAL.because("the server failed at this request, and its log says why");
    }

    private static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
