package dev.parlor.features.slidingsolver;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parlor.games.sliding.Puzzles;
import dev.parlor.games.sliding.Tiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Published tables of boards and lengths, which are not part of the project. */
final class Reference {
    record Board(String id, Tiles tiles, int optimal) {}

    private Reference() {}

    /** Skips the test if the file is not there. */
    static Path fileOrSkip(String name) {
        Path file = Path.of("..", "shared", "data", name);
        assumeTrue(Files.exists(file), () -> "no reference data at " + file);
        return file;
    }

    static Board board(String id, String tiles, int optimal) {
        return new Board(id, Tiles.of(4, 4, Puzzles.numbers(tiles)), optimal);
    }

    static List<Board> boards(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> board(row[0], row[1], Integer.parseInt(row[2])))
                .toList();
    }
}
