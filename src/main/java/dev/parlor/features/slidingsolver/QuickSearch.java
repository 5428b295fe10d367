package dev.parlor.features.slidingsolver;

import dev.parlor.games.sliding.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A short solution for a board of any size, with no tables. The beam search makes it short, but can get stuck. Each
 * time it does, the top row or left column is finished tile by tile and locked, which always works.
 */
final class QuickSearch {
    private final Area area;

    /** The blank's cell at the start and after each move. */
    private final List<Integer> blanks = new ArrayList<>();

    private Tiles tiles;
    private int top;
    private int left;

    private QuickSearch(Tiles start) {
        tiles = start;
        area = new Area(start);
        blanks.add(start.blank());
    }

    /** The cells to slide. */
    static List<Integer> solve(Tiles start) {
        return new QuickSearch(start).run();
    }

    private List<Integer> run() {
        while (!tiles.isSolved()) {
            play(new BeamSearch(tiles, area).run());
            if (!tiles.isSolved()) {
                shrinkArea();
            }
        }
        return List.copyOf(blanks.subList(1, blanks.size()));
    }

    private void shrinkArea() {
        int cols = tiles.cols();
        int height = tiles.rows() - top;
        int width = cols - left;
        int corner = top * cols + left;
        if (height == 2 && width == 2) {
            fill(List.of(corner, corner + 1, corner + cols));
        } else if (height >= width) {
            fillLine(corner, 1, width);
            top++;
        } else {
            fillLine(corner, cols, height);
            left++;
        }
    }

    private void fillLine(int first, int step, int length) {
        List<Integer> line =
                IntStream.range(0, length).mapToObj(n -> first + n * step).toList();
        line.subList(0, length - 2).forEach(home -> fill(List.of(home)));
        // With all the others locked, the last cell of a line would be a dead end.
        fill(line.subList(length - 2, length));
    }

    private void fill(List<Integer> homes) {
        play(new TilePlacer(area).fill(tiles, homes));
        homes.forEach(area::lock);
    }

    private void play(List<Integer> cells) {
        for (int cell : cells) {
            tiles = tiles.slide(cell);
            boolean takesBackLastMove = blanks.size() > 1 && blanks.get(blanks.size() - 2) == cell;
            if (takesBackLastMove) {
                blanks.remove(blanks.size() - 1);
            } else {
                blanks.add(cell);
            }
        }
    }
}
