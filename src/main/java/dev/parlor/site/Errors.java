package dev.parlor.site;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.http.Problems;
import dev.parlor.platform.storage.Fault;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.DisconnectedClientHelper;

/** Answers every failure: with a friendly page where a person is looking, and else with a problem document. */
@ControllerAdvice
class Errors {
    private final Frame frame;

    Errors(Frame frame) {
        this.frame = frame;
    }

    @ExceptionHandler
    @Nullable
    ModelAndView answer(Exception failure, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        // A connection to the database that is cut ends in the same exceptions as one to a client.
        boolean clientLeft =
                !Fault.isTemporary(failure) && DisconnectedClientHelper.isClientDisconnectedException(failure);
        if (response.isCommitted() || clientLeft) {
            return null;
        }
        Problem problem = Problems.of(failure);
        String accepted = request.getHeader(HttpHeaders.ACCEPT);
        if (request.getRequestURI().startsWith("/api/")
                || accepted == null
                || !accepted.contains(MediaType.TEXT_HTML_VALUE)) {
            Problems.write(problem, response);
            return null;
        }
        ModelAndView page = frame.bare("problem")
                .addObject("code", problem.code())
                .addObject("cause", problem.arguments().stream().findFirst().orElse(null));
        page.setStatus(problem.status());
        return page;
    }
}
