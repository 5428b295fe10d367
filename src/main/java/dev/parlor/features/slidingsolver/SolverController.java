package dev.parlor.features.slidingsolver;

import dev.parlor.games.sliding.Checked;
import dev.parlor.games.sliding.Flaw;
import dev.parlor.games.sliding.Tiles;
import dev.parlor.platform.http.Askers;
import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** No thread of the web server waits for a search, so a flood of them leaves the sockets alone. */
@RestController
class SolverController {
    /** Below the 30 s after which the web server gives up on an answer, without saying why. */
    private static final long LONGEST_WAIT_SECONDS = 20;

    record Question(
            Optional<Integer> rows,
            Optional<Integer> cols,
            Optional<List<Integer>> tiles,
            Optional<String> board,
            Optional<List<Integer>> known) {
        Checked position() {
            if (board.isPresent() && tiles.isEmpty()) {
                return TypedBoard.read(board.get());
            }
            if (board.isPresent() || rows.isEmpty() || cols.isEmpty() || tiles.isEmpty()) {
                throw Problem.badRequest("send either rows, cols and tiles, or a typed board");
            }
            return Tiles.check(rows.get(), cols.get(), tiles.get());
        }
    }

    /** Repeats the position, so that whoever typed it sees how it was read. */
    record Answer(int length, boolean optimal, List<Integer> cells, int rows, int cols, List<Integer> tiles) {}

    private final Solver solver;
    private final Limits limits;

    SolverController(Solver solver, Limits limits) {
        this.solver = solver;
        this.limits = limits;
    }

    @Operation(value = "Solve a sliding puzzle", body = Question.class)
    @PostMapping("/api/sliding/solve")
    CompletableFuture<Answer> solve(HttpServletRequest request) throws IOException {
        String asker = Askers.of(request);
        Problem.unlessAllowed(limits, Rate.SOLVER_REQUESTS, asker);

        Question question = Bodies.read(request, Question.class);
        Checked checked = question.position();
        if (checked instanceof Flaw flaw) {
            throw problemOf(flaw);
        }
        Tiles tiles = (Tiles) checked;
        if (limits.reached(Count.SOLVER_REQUESTS, () -> solver.requestsOf(asker))) {
            throw Problem.tooMany(Count.SOLVER_REQUESTS.explanation());
        }
        return solver.solve(asker, tiles, question.known().orElse(List.of()))
                .orTimeout(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)
                .handle((found, failure) -> {
                    if (failure != null) {
                        throw explained(failure);
                    }
                    return new Answer(
                            found.length(),
                            found.optimal(),
                            found.cells(),
                            tiles.rows(),
                            tiles.cols(),
                            tiles.numbers());
                });
    }

    /** Every unsolvable position has the one code, and an argument tells more. */
    private static Problem problemOf(Flaw flaw) {
        String label = flaw.kind().label();
        return flaw.kind() == Flaw.Kind.BLANK_FIRST
                ? new Problem(HttpStatus.BAD_REQUEST, Flaw.Kind.UNSOLVABLE.label(), flaw.message(), List.of(label))
                : new Problem(HttpStatus.BAD_REQUEST, label, flaw.message(), flaw.arguments());
    }

    private static RuntimeException explained(Throwable failure) {
        boolean busy = failure instanceof RejectedExecutionException || failure instanceof TimeoutException;
        return busy
                ? new Problem(HttpStatus.TOO_MANY_REQUESTS, "rate-limited", "the solver is busy; try again shortly")
                : new CompletionException(failure);
    }
}
