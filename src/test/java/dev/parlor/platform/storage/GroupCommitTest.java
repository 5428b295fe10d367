package dev.parlor.platform.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.support.TestSite;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.JdbcTemplate;

class GroupCommitTest {
    private final GroupCommit commits = TestSite.shared().bean(GroupCommit.class);
    private final JdbcTemplate database = TestSite.shared().bean(JdbcTemplate.class);

    @Test
    void writesThatWaitShareATransactionAndOneThatFailsFailsAlone() {
        var batchSizes = new CopyOnWriteArrayList<Integer>();
        Write.Writer<String> writer = ids -> {
            batchSizes.add(ids.size());
            ids.forEach(id -> database.update("INSERT INTO player (id, name, created_at) VALUES (?, 'Batch', 0)", id));
        };
        var entered = new CompletableFuture<Boolean>();
        var gate = new CompletableFuture<Boolean>();
        var blocker = commits.submit(() -> {
            entered.complete(true);
            gate.join();
        });
        entered.join();
        List<CompletableFuture<Void>> writes = IntStream.of(0, 1, 2, 1, 4, 5, 6)
                .mapToObj(number -> commits.submit(writer, "batch" + number))
                .toList();

        gate.complete(true);
        blocker.join();

        assertThatThrownBy(writes.get(3)::join).hasCauseInstanceOf(DuplicateKeyException.class);
        IntStream.of(0, 1, 2, 4, 5, 6).forEach(index -> writes.get(index).join());
        assertThat(batchSizes).startsWith(7);
        assertThat(database.queryForObject("SELECT COUNT(*) FROM player WHERE id LIKE 'batch%'", Integer.class))
                .isEqualTo(6);
    }
}
