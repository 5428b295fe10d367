package dev.parlor.features.slidingsolver;

import java.util.List;

/** Additive pattern databases: for each pattern of the partition, the moves that each placement needs. Read only. */
record PatternTables(Partition partition, List<byte[]> tables) {
    static PatternTables build(Partition partition) {
        return new PatternTables(
                partition,
                partition.patterns().stream()
                        .map(pattern -> PatternBuilder.build(partition.side(), pattern))
                        .toList());
    }
}
