package dev.parlor.features.admin;

import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.Players;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What players have reported. A report stays until the host acts on its subject, or dismisses it. */
@RestController
public class Reports {
    enum Reason {
        OFFENSIVE,
        IMPERSONATION,
        CHEATING,
        OTHER
    }

    record Filing(String kind, String id, Reason reason, Optional<String> note) {}

    public record Report(String reporterId, String name, String reason, String note, long at) {}

    /** With the latest few of its reports. */
    public record Subject(String kind, String id, long count, List<Report> latest) {}

    private static final String PLAYER = "player";
    private static final int LONGEST_NOTE = 300;
    private static final int SHOWN_OF_SUBJECT = 5;

    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private final Players players;
    private final List<Reportable> reportables;
    private final Limits limits;
    private final Clock clock;

    Reports(
            JdbcClient jdbc,
            GroupCommit commits,
            Players players,
            List<Reportable> reportables,
            Limits limits,
            Clock clock) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.players = players;
        this.reportables = reportables;
        this.limits = limits;
        this.clock = clock;
    }

    /** A player's second report of one subject replaces their first. */
    @Operation(value = "Report a player or a level to the host", body = Filing.class)
    @PostMapping("/api/me/reports")
    @ResponseStatus(HttpStatus.CREATED)
    Map<String, Object> file(Principal caller, HttpServletRequest request) throws IOException {
        Filing filing = Bodies.read(request, Filing.class);
        String note =
                filing.note().orElse("").replaceAll("[\\s\\p{Cc}\\p{Cs}]+", " ").strip();
        if (note.codePointCount(0, note.length()) > LONGEST_NOTE) {
            throw Problem.badRequest("note has at most " + LONGEST_NOTE + " characters");
        }
        String kind = filing.kind();
        String name = kind.equals(PLAYER)
                ? players.require(filing.id()).name()
                : reportable(kind).nameOf(filing.id());
        Problem.unlessAllowed(limits, Rate.REPORTS, request.getRemoteAddr());
        commits.submit(() -> {
                    jdbc.sql("DELETE FROM report WHERE kind = ? AND subject_id = ? AND reporter_id = ?")
                            .params(kind, filing.id(), caller.getName())
                            .update();
                    jdbc.sql(
                                    "INSERT INTO report (kind, subject_id, reporter_id, name, reason, note, reported_at) VALUES (?, ?, ?, ?, ?, ?, ?)")
                            .params(
                                    kind,
                                    filing.id(),
                                    caller.getName(),
                                    name,
                                    filing.reason().name().toLowerCase(Locale.ROOT),
                                    note,
                                    clock.millis())
                            .update();
                })
                .join();
        return Map.of();
    }

    /** For a group commit's transaction. Returns whether there were any. */
    public boolean close(String subjectId) {
        return jdbc.sql("DELETE FROM report WHERE subject_id = ?")
                        .param(subjectId)
                        .update()
                > 0;
    }

    long subjectCount() {
        return jdbc.sql("SELECT COUNT(DISTINCT subject_id) FROM report")
                .query(Long.class)
                .single();
    }

    /** The most reported first. */
    List<Subject> page(int offset, int limit) {
        return jdbc
                .sql(
                        "SELECT kind, subject_id, COUNT(*) FROM report GROUP BY kind, subject_id ORDER BY COUNT(*) DESC, MAX(reported_at) DESC LIMIT ? OFFSET ?")
                .params(limit, offset)
                .query((row, index) -> new Subject(row.getString(1), row.getString(2), row.getLong(3), List.of()))
                .list()
                .stream()
                .map(subject -> new Subject(subject.kind(), subject.id(), subject.count(), latest(subject)))
                .toList();
    }

    private Reportable reportable(String kind) {
        return reportables.stream()
                .filter(reportable -> reportable.kind().equals(kind))
                .findAny()
                .orElseThrow(() -> Problem.badRequest("kind must be one of "
                        + Json.write(Stream.concat(
                                        Stream.of(PLAYER), reportables.stream().map(Reportable::kind))
                                .toList())));
    }

    private List<Report> latest(Subject subject) {
        return jdbc.sql(
                        "SELECT reporter_id, name, reason, note, reported_at FROM report WHERE kind = ? AND subject_id = ? ORDER BY reported_at DESC LIMIT ?")
                .params(subject.kind(), subject.id(), SHOWN_OF_SUBJECT)
                .query((row, index) -> new Report(
                        row.getString(1), row.getString(2), row.getString(3), row.getString(4), row.getLong(5)))
                .list();
    }
}
