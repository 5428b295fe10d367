package dev.parlor.ranking.boards;

import static java.util.Objects.requireNonNull;

import dev.parlor.ranking.boards.Blocks.Block;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Finds pages and ranks by the rank index. It must live within one snapshot of the database. */
final class LadderReader {
    private static final String SELECT =
            "SELECT player_id, score, tiebreak, provisional, wins, draws, losses, room_id, sort_key FROM standing WHERE board = ? AND span = ?";

    private final JdbcClient jdbc;
    private final Blocks index;
    private final Ladder ladder;
    private final List<Block> blocks;

    LadderReader(JdbcClient jdbc, Blocks index, Ladder ladder) {
        this.jdbc = jdbc;
        this.index = index;
        this.ladder = ladder;
        blocks = index.of(ladder);
    }

    int total() {
        return standingsAbove(blocks.size());
    }

    List<Standing> page(int offset, int limit) {
        int places = offset;
        for (Block block : blocks) {
            if (places < block.size) {
                return jdbc.sql(SELECT + " AND sort_key >= ? ORDER BY board, span, sort_key LIMIT ?")
                        .params(ladder.board(), ladder.span(), index.keyAfter(ladder, block.firstKey, places), limit)
                        .query(this::read)
                        .list();
            }
            places -= block.size;
        }
        return List.of();
    }

    Optional<Standing> find(String playerId) {
        return jdbc.sql(SELECT + " AND player_id = ?")
                .params(ladder.board(), ladder.span(), playerId)
                .query(this::read)
                .optional();
    }

    /** Best first. The outer join holds H2 to one look-up for each player, where it would else read the whole ladder. */
    List<Standing> among(Collection<String> playerIds) {
        return jdbc
                .sql("""
                        SELECT standing.* FROM UNNEST(CAST(? AS VARCHAR(32) ARRAY)) AS wanted (id)
                        LEFT JOIN standing ON player_id = wanted.id AND board = ? AND span = ?""")
                .params(playerIds.toArray(String[]::new), ladder.board(), ladder.span())
                .query((row, number) -> row.getString("player_id") == null
                        ? Optional.<Standing>empty()
                        : Optional.of(read(row, number)))
                .list()
                .stream()
                .flatMap(Optional::stream)
                .sorted(Comparator.comparing(standing -> requireNonNull(standing.sortKey), Arrays::compareUnsigned))
                .toList();
    }

    int rankOf(Standing standing) {
        byte[] key = requireNonNull(standing.sortKey);
        int block =
                SortKey.blockOf(key, blocks.stream().map(each -> each.firstKey).toList());
        return standingsAbove(block) + index.countBetween(ladder, blocks.get(block).firstKey, key) + 1;
    }

    private int standingsAbove(int block) {
        return blocks.subList(0, block).stream().mapToInt(each -> each.size).sum();
    }

    private Standing read(ResultSet row, int number) throws SQLException {
        var standing = new Standing(new Standing.Key(ladder.board(), ladder.span(), row.getString("player_id")));
        standing.score = row.getLong("score");
        standing.tiebreak = row.getLong("tiebreak");
        standing.provisional = row.getBoolean("provisional");
        standing.wins = row.getInt("wins");
        standing.draws = row.getInt("draws");
        standing.losses = row.getInt("losses");
        standing.roomId = row.getString("room_id");
        standing.sortKey = row.getBytes("sort_key");
        return standing;
    }
}
