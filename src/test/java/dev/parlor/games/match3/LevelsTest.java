package dev.parlor.games.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.app.ClasspathLevelFiles;
import dev.parlor.games.match3.adventure.Level;
import dev.parlor.games.match3.model.Layout;
import dev.parlor.games.match3.model.Lesson;
import dev.parlor.games.match3.model.Match3Event.SpecialMade;
import dev.parlor.games.match3.model.Special;
import dev.parlor.platform.json.Json;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class LevelsTest {
    private static final String GOOD = """
            {"number":1,"id":"trial","colours":5,"moves":9,"goals":[{"kind":"jelly"}],"starScores":[1,2,3],
             "board":[". . .",". .~ .",". . ."]}""";

    @Test
    void fortyLevelsInFourChaptersAllLookDifferent() {
        assertThat(Table.LEVELS)
                .hasSize(40)
                .extracting(level -> Layout.of(level.plan()))
                .doesNotHaveDuplicates();
        assertThat(Table.LEVELS)
                .extracting(level -> level.stage().chapter())
                .containsOnly(1, 2, 3, 4)
                .isSorted();
    }

    @Test
    void eachLessonIsTaughtOnceAndNoPieceComesBeforeItsLesson() {
        var taught = new ArrayList<Lesson>();
        for (Level level : Table.LEVELS) {
            level.stage().teaches().ifPresent(taught::add);
            assertThat(taught).as(level.stage().id()).containsAll(lessonsNeeded(Layout.of(level.plan())));
        }
        assertThat(taught).containsExactly(Lesson.values());
    }

    private static Set<Lesson> lessonsNeeded(Layout board) {
        var needed = new HashSet<Lesson>();
        board.holes().forEach(hole -> needed.add(Lesson.HOLES));
        board.stones().forEach(stone -> needed.add(Lesson.STAR_STONES));
        board.specials().forEach(special -> needed.add(Lesson.COMBOS));
        board.obstacles()
                .forEach(cover -> needed.add(
                        switch (cover.obstacle()) {
                            case ICE -> cover.layers() > 1 ? Lesson.THICK_ICE : Lesson.ICE;
                            case CHAIN -> cover.layers() > 1 ? Lesson.THICK_CHAINS : Lesson.CHAINS;
                            case JELLY -> cover.layers() > 1 ? Lesson.THICK_JELLY : Lesson.JELLY;
                        }));
        return needed;
    }

    @ParameterizedTest
    @CsvSource({"3, ROW_BLASTER", "5, BOMB", "7, COLOUR_BOMB"})
    void aLessonSwapMakesTheSpecialThatItTeaches(int number, Special special) {
        for (int seed = 0; seed < 200; seed++) {
            var table = Table.level(Table.GAME, number, seed);

            var step =
                    table.swap(table.view().level().orElseThrow().lessonSwap().orElseThrow());

            assertThat(Table.all(SpecialMade.class, Pictures.beforeRefill(step)))
                    .extracting(SpecialMade::special)
                    .contains(special);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number     | 2                                         | number must be 1
            id         | "Bad Id"                                  | id must be in kebab case
            colours    | 8                                         | colours must be 4 to 7
            moves      | 0                                         | moves must be 1 to 99
            moves      | "9"                                       | moves must be a whole number
            movse      | 9                                         | movse must be one of the fields
            teaches    | "juggling"                                | teaches must be one of
            lessonSwap | {"from":0,"to":1}                         | lessonSwap must be legal
            starScores | [3,2,1]                                   | starScores must be three rising
            goals      | []                                        | goals must not be empty
            goals      | [{"kind":"ice"}]                          | goals[0].kind asks for what the board lacks
            goals      | [{"kind":"score"}]                        | goals[0].count belongs
            goals      | [{"kind":"collect","count":3}]            | goals[0].colour belongs
            goals      | [{"kind":"collect","colour":5,"count":3}] | goals[0].colour must be 0 to 4
            board      | []                                        | board must have 3 to 16 rows
            board      | [". . .",". .",". . ."]                   | board[1] must have 3 cells
            board      | [". . .",". . .",". #~ ."]                | board[2] has "#~"
            board      | [". . .",". ? .",". . ."]                 | board[1] has "?"
            board      | ["a a a",". . .",". . ."]                 | board holds a run
            board      | ["g . .",". . .",". . ."]                 | board has a gem beyond
            board      | [". . .",". * .",". # ."]                 | board has a star stone
            board      | [". # .","# . #",". # ."]                 | board leaves no room
            """)
    void aBadFileStopsStartUpWithItsNameAndTheField(String field, String value, String fault, @TempDir Path root)
            throws IOException {
        var level = (ObjectNode) Json.parseObject(GOOD);
        level.set(field, Json.MAPPER.readTree(value));
        Files.writeString(
                Files.createDirectories(root.resolve("levels/match3")).resolve("01-trial.json"), level.toString());

        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (var onlyThisLevel = new URLClassLoader(new URL[] {root.toUri().toURL()}, null)) {
            Thread.currentThread().setContextClassLoader(onlyThisLevel);
            assertThatThrownBy(() -> new Match3(new ClasspathLevelFiles()))
                    .hasMessageStartingWith("levels/match3/01-trial.json: " + fault);
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }
}
