package dev.parlor.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.platform.json.BadJsonException;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.Fault;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponse;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;

/** Turns any failure into an RFC 9457 problem document with a {@code code}. */
public final class Problems {
    private record Document(String title, int status, String code, String detail, Optional<List<Object>> arguments) {}

    public static final String UNSTORABLE_TEXT = "an id or a text has the character U+0000";

    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    private Problems() {}

    public static Problem of(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return of(failure.getCause());
        }
        if (failure instanceof Problem problem) {
            return problem;
        }
        if (failure instanceof BadJsonException bad) {
            return new Problem(
                    HttpStatus.BAD_REQUEST, "bad-request", String.valueOf(bad.getMessage()), bad.arguments());
        }
        if (failure instanceof MethodArgumentTypeMismatchException mismatch) {
            return Problem.badRequest(mismatch.getName() + " must be a whole number");
        }
        if (failure instanceof ErrorResponse response
                && response.getStatusCode().is4xxClientError()) {
            var status = HttpStatus.valueOf(response.getStatusCode().value());
            String code = status == HttpStatus.NOT_FOUND ? "not-found" : "bad-request";
            return new Problem(status, code, String.valueOf(response.getBody().getDetail()));
        }
        if (failure instanceof InvalidParameterException) {
            return Problem.badRequest("the query must be pairs of name=value, percent-encoded as UTF-8");
        }
        if (isUnstorableText(failure)) {
            return Problem.badRequest(UNSTORABLE_TEXT);
        }
        if (Fault.isTemporary(failure)) {
            LOG.warn(
                    "A request was turned away: {}",
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
            return new Problem(
                    HttpStatus.SERVICE_UNAVAILABLE, "unavailable", "the database is busy or not answering; try again");
        }
        LOG.error("A request failed", failure);
        return new Problem(HttpStatus.INTERNAL_SERVER_ERROR, "unavailable", "the server failed; try again");
    }

    /** PostgreSQL refuses even to look for a NUL, where H2 finds nothing. */
    public static boolean isUnstorableText(Throwable failure) {
        return NestedExceptionUtils.getMostSpecificCause(failure) instanceof SQLException sql
                && "22021".equals(sql.getSQLState());
    }

    public static void write(Problem problem, HttpServletResponse response) throws IOException {
        HttpStatus status = problem.status();
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        if (status == HttpStatus.UNAUTHORIZED) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        var arguments = Optional.of(problem.arguments()).filter(given -> !given.isEmpty());
        var document =
                new Document(status.getReasonPhrase(), status.value(), problem.code(), problem.detail(), arguments);
        response.getOutputStream().write(Json.write(document).getBytes(UTF_8));
    }
}
