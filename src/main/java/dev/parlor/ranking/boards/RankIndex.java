package dev.parlor.ranking.boards;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlor.platform.storage.Ids;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Keeps the {@link Blocks} in step with the standings. A transaction only notes its moves, and settles them just before
 * it commits: each ladder is then locked once, briefly and in one order, and a move within a block writes nothing.
 */
@Component
public class RankIndex {
    /** Where a ladder's blocks begin. It holds for as long as the ladder's row has this layout, on any server. */
    private record Layout(long stamp, List<byte[]> firstKeys) {}

    private static final int CACHED_LADDERS = 1_000;

    final Blocks blocks;
    private final Cache<Ladder, Layout> layouts =
            Caffeine.newBuilder().maximumSize(CACHED_LADDERS).build();
    private final EntityManager entities;
    private final JdbcClient jdbc;

    /** Tests choose small blocks, to split and merge them often. */
    RankIndex(EntityManager entities, JdbcClient jdbc, @Value("${parlor.rank-block-size:2048}") int blockSize) {
        this.entities = entities;
        this.jdbc = jdbc;
        blocks = new Blocks(jdbc, blockSize);
    }

    /** Notes a changed standing. A key is null where the standing did not or does not exist. */
    void moved(Ladder ladder, byte @Nullable [] from, byte @Nullable [] to) {
        Moves moves = pending().byLadder.computeIfAbsent(ladder, unused -> new Moves());
        if (from != null) {
            moves.left.add(from);
        }
        if (to != null) {
            moves.entered.add(to);
        }
    }

    /** Has the ladder counted afresh from its standings, when the transaction commits. */
    public void rebuild(Ladder ladder) {
        pending().byLadder.computeIfAbsent(ladder, unused -> new Moves()).afresh = true;
    }

    long revision(Ladder ladder) {
        return figure("revision", ladder).orElse(0L);
    }

    private void settle(Ladder ladder, Moves moves) {
        long stamp = lock(ladder);
        if (moves.afresh) {
            blocks.reset(ladder, blocks.countStandings(ladder));
        }
        if (moves.afresh || !count(ladder, moves, firstKeys(ladder, stamp))) {
            blocks.rebalance(ladder);
            jdbc.sql("UPDATE ladder SET layout = ? WHERE board = ? AND span = ?")
                    .params(Ids.randomLong(), ladder.board(), ladder.span())
                    .update();
        }
    }

    /** Returns whether every block is still of a good size. */
    private boolean count(Ladder ladder, Moves moves, List<byte[]> firstKeys) {
        var changes = new HashMap<Integer, Integer>();
        moves.left.forEach(key -> changes.merge(SortKey.blockOf(key, firstKeys), -1, Integer::sum));
        moves.entered.forEach(key -> changes.merge(SortKey.blockOf(key, firstKeys), 1, Integer::sum));
        boolean balanced = true;
        for (var change : changes.entrySet()) {
            if (change.getValue() != 0) {
                balanced &= blocks.resize(ladder, firstKeys.get(change.getKey()), change.getValue());
            }
        }
        return balanced;
    }

    /** Returns the layout's stamp. Of two servers that begin a ladder at once, one fails on its key and tries again. */
    private long lock(Ladder ladder) {
        if (jdbc.sql("UPDATE ladder SET revision = revision + 1 WHERE board = ? AND span = ?")
                        .params(ladder.board(), ladder.span())
                        .update()
                == 0) {
            jdbc.sql("INSERT INTO ladder (board, span, revision, layout) VALUES (?, ?, 1, ?)")
                    .params(ladder.board(), ladder.span(), Ids.randomLong())
                    .update();
            blocks.reset(ladder, 0);
        }
        return figure("layout", ladder).orElseThrow();
    }

    private List<byte[]> firstKeys(Ladder ladder, long stamp) {
        Layout layout = layouts.getIfPresent(ladder);
        if (layout == null || layout.stamp() != stamp) {
            layout = new Layout(
                    stamp,
                    blocks.of(ladder).stream().map(block -> block.firstKey).toList());
            layouts.put(ladder, layout);
        }
        return layout.firstKeys();
    }

    private Optional<Long> figure(String column, Ladder ladder) {
        return jdbc.sql("SELECT " + column + " FROM ladder WHERE board = ? AND span = ?")
                .params(ladder.board(), ladder.span())
                .query(Long.class)
                .optional();
    }

    private Pending pending() {
        if (TransactionSynchronizationManager.getResource(this) instanceof Pending pending) {
            return pending;
        }
        var pending = new Pending();
        TransactionSynchronizationManager.registerSynchronization(pending);
        TransactionSynchronizationManager.bindResource(this, pending);
        return pending;
    }

    private static final class Moves {
        final List<byte[]> left = new ArrayList<>();
        final List<byte[]> entered = new ArrayList<>();
        boolean afresh;
    }

    private final class Pending implements TransactionSynchronization {
        final Map<Ladder, Moves> byLadder = new TreeMap<>();

        @Override
        public void beforeCommit(boolean readOnly) {
            entities.flush();
            byLadder.forEach(RankIndex.this::settle);
        }

        @Override
        public void afterCompletion(int status) {
            TransactionSynchronizationManager.unbindResource(RankIndex.this);
        }
    }
}
