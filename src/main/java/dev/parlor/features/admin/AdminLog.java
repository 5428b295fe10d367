package dev.parlor.features.admin;

import static java.util.Objects.requireNonNull;

import dev.parlor.platform.storage.GroupCommit;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** Every action of the host commits together with its line in the log. */
@Service
public class AdminLog {
    public record Line(long at, String action, String subject, String detail, String address) {}

    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final Clock clock;
    /** Spring's proxy, which stands for the request of the current thread. */
    private final HttpServletRequest request;

    AdminLog(JdbcTemplate jdbc, GroupCommit commits, Clock clock, HttpServletRequest request) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.clock = clock;
        this.request = request;
    }

    <T> T call(String action, String subject, String detail, Supplier<T> work) {
        String address = request.getRemoteAddr();
        return commits.call(() -> {
            T result = work.get();
            jdbc.update(
                    "INSERT INTO admin_action (acted_at, action, subject, detail, address) VALUES (?, ?, ?, ?, ?)",
                    clock.millis(),
                    action,
                    subject,
                    detail,
                    address);
            return result;
        });
    }

    /** Returns the empty object that such a route answers with. */
    public Map<String, Object> run(String action, String subject, String detail, Runnable work) {
        return call(action, subject, detail, () -> {
            work.run();
            return Map.of();
        });
    }

    long size() {
        return requireNonNull(jdbc.queryForObject("SELECT COUNT(*) FROM admin_action", Long.class));
    }

    /** Newest first. */
    List<Line> page(int offset, int limit) {
        return jdbc.query(
                "SELECT acted_at, action, subject, detail, address FROM admin_action ORDER BY id DESC LIMIT ? OFFSET ?",
                (row, index) -> new Line(
                        row.getLong(1), row.getString(2), row.getString(3), row.getString(4), row.getString(5)),
                limit,
                offset);
    }
}
