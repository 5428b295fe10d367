package dev.parlor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.features.slidingsolver.TypedBoard;
import dev.parlor.features.slingshotworkshop.LevelReader;
import dev.parlor.games.sliding.Flaw;
import dev.parlor.games.sliding.Tiles;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.platform.json.BadJsonException;
import dev.parlor.platform.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

@Tag("long")
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReadersFuzzTest {
    static List<JsonNode> campaign() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/levels/slingshot"))) {
            return files.sorted()
                    .map(Json.MAPPER::readTree)
                    .filter(file -> file.has("pigs"))
                    .toList();
        }
    }

    @Test
    void aLevelIsRefusedWithItsCauseOrReadIntoAFormThatReadsTheSame() throws IOException {
        var noise = new Noise("levels");
        List<JsonNode> levels = campaign();
        int accepted = 0;
        for (int round = 0; round < 8_000; round++) {
            String text = Json.write(noise.mutated(noise.pick(levels)));
            text = noise.oneIn(3) ? noise.garbled(text) : text;
            byte[] file = text.getBytes(noise.pick(List.of(UTF_8, UTF_8, UTF_16, UTF_16LE)));
            if (noise.oneIn(10) && file.length > 0) {
                file[noise.random.nextInt(file.length)] = (byte) noise.random.nextInt();
            }
            Level level;
            try {
                level = LevelReader.read(file);
            } catch (BadJsonException refusal) {
                assertThat(refusal.getMessage())
                        .as(text)
                        .isNotBlank()
                        .doesNotContain("java.", "jackson")
                        .hasSizeLessThan(600);
                continue;
            } catch (RuntimeException fault) {
                throw new AssertionError(text, fault);
            }
            assertThat(Json.write(LevelReader.read(Json.write(level).getBytes(UTF_8))))
                    .as(text)
                    .isEqualTo(Json.write(level));
            accepted++;
        }
        assertThat(accepted).isBetween(400, 7_600);
    }

    @Test
    void aBoardIsRefusedOrIsAWholePuzzle() {
        var noise = new Noise("boards");
        var boards = List.of(
                "1 2 3\n4 5 6\n7 _ 8",
                "[[1,2],[0,3]]",
                "１，２，３；４，５，６；７，０，８",
                "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15",
                "1,2,3/4,0,5",
                "");
        int accepted = 0;
        for (int round = 0; round < 20_000; round++) {
            String text = noise.garbled(noise.pick(boards));
            Object read;
            try {
                read = TypedBoard.read(text);
            } catch (RuntimeException fault) {
                throw new AssertionError(text, fault);
            }
            if (read instanceof Tiles tiles) {
                assertThat(tiles.numbers().stream().sorted())
                        .as(text)
                        .isEqualTo(IntStream.range(0, tiles.rows() * tiles.cols())
                                .boxed()
                                .toList());
                accepted++;
            } else {
                assertThat(((Flaw) read).message()).as(text).isNotBlank().hasSizeLessThan(600);
            }
        }
        assertThat(accepted).isBetween(400, 19_600);
    }
}
