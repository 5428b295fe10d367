package dev.parlor.ranking.boards;

import dev.parlor.engine.HouseOpponent;
import dev.parlor.engine.daily.Daily;
import dev.parlor.engine.ranking.Leaderboard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A board as a template draws it.
 *
 * @param game empty on the overall board
 * @param key the start of the keys of the board's texts
 * @param rows one page of the board, and the highlighted player's row if it is on another
 * @param hasGhosts whether its runs can be raced
 * @param milestones the house opponents that stand above each row, and in one more list those below the last
 */
public record BoardView(
        Leaderboard board,
        String game,
        String key,
        String title,
        String playPath,
        boolean playable,
        boolean hasGhosts,
        Period period,
        long total,
        List<Entry> rows,
        List<List<HouseOpponent>> milestones,
        String ownId,
        boolean hasOwn) {
    public boolean isDuel() {
        return board.kind() == Leaderboard.Kind.RATING;
    }

    public boolean isTimed() {
        return board.kind().isTimed();
    }

    public boolean hasPeriods() {
        return !board.equals(Leaderboard.OVERALL) && !board.countingMode().startsWith(Daily.MODE.name());
    }

    public boolean hasTable() {
        return milestones.stream().anyMatch(house -> !house.isEmpty()) || total > 0;
    }

    /** Whether ranks are left out above this row. */
    public boolean followsGap(int index) {
        return index > 0 && rows.get(index).rank() > rows.get(index - 1).rank() + 1;
    }

    /** Each stands above the first row with a lower rating. Those that belong to an earlier or a later page are left out. */
    static List<List<HouseOpponent>> milestonesAmong(List<Entry> rows, long total, List<HouseOpponent> house) {
        var left = new ArrayList<>(house);
        Collections.reverse(left);
        var milestones = new ArrayList<List<HouseOpponent>>();
        int lastRank = 0;
        for (Entry row : rows) {
            List<HouseOpponent> above = left.stream()
                    .filter(opponent -> opponent.rating() > row.value())
                    .toList();
            left.removeAll(above);
            milestones.add(row.rank() == lastRank + 1 ? above : List.of());
            lastRank = row.rank();
        }
        milestones.add(lastRank == total ? left : List.of());
        return milestones;
    }
}
