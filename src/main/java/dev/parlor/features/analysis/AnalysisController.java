package dev.parlor.features.analysis;

import dev.parlor.platform.http.Askers;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.pools.Pool;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.runtime.RoomReader;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record AnalysisController(Analyses analyses, RoomReader rooms) {
    /** A small game is done by then, and so needs no second request. */
    private static final long PATIENCE_MS = 250;

    @Operation(value = "A verdict on each move of a finished game; 202 while it is worked out", answer = Review.class)
    @GetMapping("/api/rooms/{id}/analysis")
    ResponseEntity<String> analysis(@PathVariable String id, @Nullable Principal caller, HttpServletRequest request) {
        History<?> room =
                rooms.read(id, caller == null ? null : caller.getName(), presenter -> analysable(presenter.history()));
        Optional<String> stored = analyses.find(id).or(() -> {
            awaitBriefly(analyses.workOut(room, Askers.of(request)));
            return analyses.find(id);
        });
        return (stored.isPresent()
                        ? ResponseEntity.ok()
                        : ResponseEntity.accepted().header(HttpHeaders.RETRY_AFTER, "1"))
                .contentType(MediaType.APPLICATION_JSON)
                .body(stored.orElse("{}"));
    }

    private static History<?> analysable(History<?> room) {
        if (room.book().rules().analyst().isEmpty()) {
            throw Problem.notFound("only a game of turns has an analysis");
        } else if (!room.state().isOver()) {
            throw Problem.notFound("only a finished game has an analysis");
        }
        return room;
    }

    private static void awaitBriefly(CompletableFuture<?> work) {
        try {
            work.copy()
                    .completeOnTimeout(null, PATIENCE_MS, TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof RejectedExecutionException) {
                throw new Problem(
                        HttpStatus.TOO_MANY_REQUESTS,
                        "rate-limited",
                        "too many analyses wait: the limit is " + Pool.ANALYSES.mostWaiting);
            } else if (!(e.getCause() instanceof DuplicateKeyException)) {
                throw e;
            }
        }
    }
}
