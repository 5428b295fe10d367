package dev.parlor.ranking.boards;

import java.util.ArrayList;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The stored rank index. It cuts a ladder into blocks of neighbouring standings, and counts each. A rank is the sum of
 * the blocks above, and a count within one block.
 */
final class Blocks {
    static final class Block {
        final byte[] firstKey;
        int size;

        Block(byte[] firstKey, int size) {
            this.firstKey = firstKey;
            this.size = size;
        }
    }

    private static final String OF_LADDER = " WHERE board = ? AND span = ?";
    /** H2 walks an index only if the order names all of its columns. */
    private static final String IN_ORDER = " ORDER BY board, span, ";

    private final JdbcClient jdbc;
    private final int most;
    private final int least;

    /** A block is split above {@code most} standings, and merged below a quarter of that. */
    Blocks(JdbcClient jdbc, int most) {
        this.jdbc = jdbc;
        this.most = most;
        this.least = most / 4;
    }

    List<Block> of(Ladder ladder) {
        return jdbc.sql("SELECT first_key, standings FROM rank_block" + OF_LADDER + IN_ORDER + "first_key")
                .params(ladder.board(), ladder.span())
                .query((row, index) -> new Block(row.getBytes(1), row.getInt(2)))
                .list();
    }

    /** The key of the standing that comes so many places after the first one from this key on. */
    byte[] keyAfter(Ladder ladder, byte[] from, int places) {
        return jdbc.sql("SELECT sort_key FROM standing" + OF_LADDER + " AND sort_key >= ?" + IN_ORDER
                        + "sort_key LIMIT 1 OFFSET ?")
                .params(ladder.board(), ladder.span(), from, places)
                .query((row, index) -> row.getBytes(1))
                .single();
    }

    int countBetween(Ladder ladder, byte[] from, byte[] until) {
        return jdbc.sql("SELECT COUNT(*) FROM standing" + OF_LADDER + " AND sort_key >= ? AND sort_key < ?")
                .params(ladder.board(), ladder.span(), from, until)
                .query(Integer.class)
                .single();
    }

    /** Returns whether the block is still of a good size. */
    boolean resize(Ladder ladder, byte[] firstKey, int change) {
        String update = "UPDATE rank_block SET standings = standings + ?" + OF_LADDER + " AND first_key = ?";
        int floor = firstKey.length == 0 ? 0 : least;
        boolean good = jdbc.sql(update + " AND standings BETWEEN ? AND ?")
                        .params(change, ladder.board(), ladder.span(), firstKey, floor - change, most - change)
                        .update()
                > 0;
        if (!good) {
            jdbc.sql(update)
                    .params(change, ladder.board(), ladder.span(), firstKey)
                    .update();
        }
        return good;
    }

    /** Forgets the blocks, and leaves one of this size. */
    void reset(Ladder ladder, int size) {
        jdbc.sql("DELETE FROM rank_block" + OF_LADDER)
                .params(ladder.board(), ladder.span())
                .update();
        insert(ladder, new Block(SortKey.FIRST, size));
    }

    int countStandings(Ladder ladder) {
        return jdbc.sql("SELECT COUNT(*) FROM standing" + OF_LADDER)
                .params(ladder.board(), ladder.span())
                .query(Integer.class)
                .single();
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
                jdbc.sql("DELETE FROM rank_block" + OF_LADDER + " AND first_key = ?")
                        .params(ladder.board(), ladder.span(), block.firstKey)
                        .update();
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
        jdbc.sql("INSERT INTO rank_block (board, span, first_key, standings) VALUES (?, ?, ?, ?)")
                .params(ladder.board(), ladder.span(), block.firstKey, block.size)
                .update();
    }
}
