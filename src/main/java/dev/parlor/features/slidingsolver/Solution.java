package dev.parlor.features.slidingsolver;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * A way to the solved board.
 *
 * @param cells the cells to slide, one tile each
 * @param optimal whether it is proved that none is shorter
 */
public record Solution(List<Integer> cells, boolean optimal) {
    public Solution {
        cells = List.copyOf(cells);
    }

    @JsonProperty
    public int length() {
        return cells.size();
    }
}
