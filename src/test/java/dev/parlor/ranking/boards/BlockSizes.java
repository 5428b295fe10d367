package dev.parlor.ranking.boards;

import java.util.List;

/** Shows the rank index to tests in other packages. */
public final class BlockSizes {
    private BlockSizes() {}

    public static List<Integer> of(RankIndex index, Ladder ladder) {
        return index.blocks.of(ladder).stream().map(block -> block.size).toList();
    }
}
