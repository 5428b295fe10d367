package dev.parlor.ranking.boards;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * The stored rank index. It cuts a ladder into blocks of neighbouring standings, and counts each. A rank is the sum of
 * the blocks above, and a count within one block.
 */
public final class Blocks {
    public static final class Block {
        public final byte[] firstKey;
        public int size;

        Block(byte[] firstKey, int size) {
            this.firstKey = firstKey;
            this.size = size;
        }
    }

    private static final String OF_LADDER = " WHERE board = ? AND span = ?";
    /** H2 walks an index only if the order names all of its columns. */
    private static final String IN_ORDER = " ORDER BY board, span, ";

    private final JdbcTemplate jdbc;
    private final int most;
    private final int least;

    /** A block is split above {@code most} standings, and merged below a quarter of that. */
    Blocks(JdbcTemplate jdbc, int most) {
        this.jdbc = jdbc;
        this.most = most;
        this.least = most / 4;
    }

    public List<Block> of(Ladder ladder) {
        return jdbc.query(
                "SELECT first_key, standings FROM rank_block" + OF_LADDER + IN_ORDER + "first_key",
                (row, index) -> new Block(row.getBytes(1), row.getInt(2)),
                ladder.board(),
                ladder.span());
    }

    /** The key of the standing that comes so many places after the first one from this key on. */
    byte[] keyAfter(Ladder ladder, byte[] from, int places) {
        return requireNonNull(jdbc.queryForObject(
                "SELECT sort_key FROM standing" + OF_LADDER + " AND sort_key >= ?" + IN_ORDER
                        + "sort_key LIMIT 1 OFFSET ?",
                byte[].class,
                ladder.board(),
                ladder.span(),
                from,
                places));
    }

    int countBetween(Ladder ladder, byte[] from, byte[] until) {
        return requireNonNull(jdbc.queryForObject(
                "SELECT COUNT(*) FROM standing" + OF_LADDER + " AND sort_key >= ? AND sort_key < ?",
                Integer.class,
                ladder.board(),
                ladder.span(),
                from,
                until));
    }

    /** Returns whether the block is still of a good size. */
    boolean resize(Ladder ladder, byte[] firstKey, int change) {
        String update = "UPDATE rank_block SET standings = standings + ?" + OF_LADDER + " AND first_key = ?";
        int floor = firstKey.length == 0 ? 0 : least;
        boolean good = jdbc.update(
                        update + " AND standings BETWEEN ? AND ?",
                        change,
                        ladder.board(),
                        ladder.span(),
                        firstKey,
                        floor - change,
                        most - change)
                > 0;
        if (!good) {
            jdbc.update(update, change, ladder.board(), ladder.span(), firstKey);
        }
        return good;
    }

    /** Forgets the blocks, and leaves one of this size. */
    void reset(Ladder ladder, int size) {
        jdbc.update("DELETE FROM rank_block" + OF_LADDER, ladder.board(), ladder.span());
        insert(ladder, new Block(SortKey.FIRST, size));
    }

    int countStandings(Ladder ladder) {
        return requireNonNull(jdbc.queryForObject(
                "SELECT COUNT(*) FROM standing" + OF_LADDER, Integer.class, ladder.board(), ladder.span()));
    }

    /** Merges the blocks that are too small into those above them, and then splits those that are too large. */
    void rebalance(Ladder ladder) {
        var kept = new ArrayList<Block>();
        for (Block block : of(ladder)) {
            if (kept.isEmpty() || block.size >= least) {
                kept.add(block);
            } else {
                Block above = kept.get(kept.size() - 1);
                above.size += block.size;
                resize(ladder, above.firstKey, block.size);
                jdbc.update(
                        "DELETE FROM rank_block" + OF_LADDER + " AND first_key = ?",
                        ladder.board(),
                        ladder.span(),
                        block.firstKey);
            }
        }
        kept.forEach(block -> split(ladder, block));
    }

    private void split(Ladder ladder, Block whole) {
        int half = most / 2;
        Block block = whole;
        while (block.size > most) {
            var rest = new Block(keyAfter(ladder, block.firstKey, half), block.size - half);
            resize(ladder, block.firstKey, -rest.size);
            insert(ladder, rest);
            block = rest;
        }
    }

    private void insert(Ladder ladder, Block block) {
        jdbc.update(
                "INSERT INTO rank_block (board, span, first_key, standings) VALUES (?, ?, ?, ?)",
                ladder.board(),
                ladder.span(),
                block.firstKey,
                block.size);
    }
}
