package dev.parlor.features.admin;

import dev.parlor.platform.storage.GroupCommit;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Every action of the host commits together with its line in the log. */
@Service
public class AdminLog {
    public record Line(long at, String action, String subject, String detail, String address) {}

    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private final Clock clock;
    /** Spring's proxy, which stands for the request of the current thread. */
    private final HttpServletRequest request;

    AdminLog(JdbcClient jdbc, GroupCommit commits, Clock clock, HttpServletRequest request) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.clock = clock;
        this.request = request;
    }

    <T> T call(String action, String subject, String detail, Supplier<T> work) {
        String address = request.getRemoteAddr();
        return commits.call(() -> {
            T result = work.get();
            jdbc.sql("INSERT INTO admin_action (acted_at, action, subject, detail, address) VALUES (?, ?, ?, ?, ?)")
                    .params(clock.millis(), action, subject, detail, address)
                    .update();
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
        return jdbc.sql("SELECT COUNT(*) FROM admin_action").query(Long.class).single();
    }

    /** Newest first. */
    List<Line> page(int offset, int limit) {
        return jdbc.sql(
                        "SELECT acted_at, action, subject, detail, address FROM admin_action ORDER BY id DESC LIMIT ? OFFSET ?")
                .params(limit, offset)
                .query((row, index) -> new Line(
                        row.getLong(1), row.getString(2), row.getString(3), row.getString(4), row.getString(5)))
                .list();
    }
}
