package dev.parlor.features.slingshotworkshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.LevelLimits;
import dev.parlor.platform.json.BadJsonException;
import dev.parlor.platform.json.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelReaderTest {
    private static final String FILE = """
            {"name":"Café","birds":3,"score_target":1000,
             "blocks":[{"type":"wood","x":700,"y":550,"w":20,"h":60}],
             "pigs":[{"x":760,"y":560,"hp":100}]}""";

    private static Level read(String text) {
        return LevelReader.read(text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void whatIsLeftOutGetsItsUsualValueAndTheCleanFormReadsAsItself() {
        String clean = Json.write(read(FILE));

        assertThat(clean).isEqualTo("""
                {"name":"Café","background":"meadow","width":960,"ground":580,"sling":{"x":150.0,"y":480.0},"wind":0,\
                "gusts":[],"birds":["plain","plain","plain"],"score_target":1000,"stars":[],\
                "blocks":[{"type":"wood","x":700.0,"y":550.0,"w":20.0,"h":60.0}],\
                "pigs":[{"x":760.0,"y":560.0,"r":20.0,"hp":100,"helmet":false}]}""");
        assertThat(read(clean)).isEqualTo(read(FILE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void unicodeReadsAlikeWithOrWithoutAMark(String encoding) {
        for (String mark : List.of("", "\uFEFF")) {
            assertThat(LevelReader.read((mark + FILE.replace("\n", "\r\n")).getBytes(Charset.forName(encoding))))
                    .isEqualTo(read(FILE));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UTF-8        | é         | // The pig is in the tower, and the bird has to hit the top of it to win the game.
            UTF-8        | 猪        | ''
            UTF-16LE     | 猪圈猪圈  | //这是我的第一个关卡请大家多多指教谢谢
            UTF-16BE     | 一        | //一一一一一一一一一一一一一一
            UTF-16BE     | Ёж        | #Это_мой_первый_уровень
            windows-1252 | Œuf à 5 € | ''
            windows-1252 | Größe     | // Die Schweine sind in dem Turm, und der Vogel muss ihn treffen.
            """)
    void aNameKeepsItsLettersHoweverFewTheyAre(String encoding, String name, String comment) {
        String file = comment + "\n{name:'" + name + "',pigs:[{x:1,y:1}]}\n" + (comment + "\n").repeat(20);

        assertThat(LevelReader.read(file.getBytes(Charset.forName(encoding))).name())
                .isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"games/sliding/preview.jpg", "core/art/icon-192.png"})
    void aPictureIsCalledNoText(String picture) throws IOException {
        byte[] file = Files.readAllBytes(Path.of("frontend/src", picture));

        assertThatThrownBy(() -> LevelReader.read(file)).hasMessageStartingWith("the file is not text");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            blocks-under-other-key | objects
            other-field-names      | birdCount blocks[].rotation pigs[].health pigs[].rad
            """)
    void keysThatArePassedOverAreNamed(String name, String keys) throws IOException {
        byte[] file = Files.readAllBytes(Path.of("src/test/resources/pasted/level-" + name + ".json"));

        assertThat(LevelReader.readFile(file, LevelLimits::check).passedOver()).containsExactly(keys.split(" ", -1));
    }

    @Test
    void aDraftMayHaveNoPigAndAHeapButKeepsToTheRanges() {
        String heap = "{blocks: [" + "{type: 'wood', x: 500, y: 500},".repeat(7) + "]}";

        assertThat(LevelReader.readFile(heap.getBytes(StandardCharsets.UTF_8), LevelLimits::checkDraft)
                        .level()
                        .blocks())
                .hasSize(7);
        assertThatThrownBy(() ->
                        LevelReader.readFile("{wind: 9999}".getBytes(StandardCharsets.UTF_8), LevelLimits::checkDraft))
                .hasMessageContaining("wind must be from");
    }

    @ParameterizedTest
    @ValueSource(strings = {"air_resistance: 30", "airResistance: 30.0", "'Air resistance': ' 30 % '"})
    void airResistanceIsAPerCent(String field) {
        Level level = read("{" + field + ", pigs: [{x: 1, y: 1}]}");

        assertThat(Json.write(level)).contains("\"wind\":0,\"air_resistance\":30,");
    }

    @Test
    void noAirResistanceIsTheSameLevelAsOneThatLeavesItOut() {
        assertThat(read(FILE.replace("\"birds\"", "air_resistance: 0, birds"))).isEqualTo(read(FILE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.3   | air_resistance must be a whole per cent such as 30, but is 0.3
            0.001 | air_resistance must be a whole per cent such as 30, but is 0.001
            true  | air_resistance must be a whole per cent such as 30, but is true
            [30]  | air_resistance must be a whole per cent such as 30, but is [30]
            91    | air_resistance must be from 0 to 90, but is 91
            -1    | air_resistance must be from 0 to 90, but is -1
            """)
    void anAirResistanceThatIsNoneSaysWhatItMustBe(String value, String message) {
        assertThatThrownBy(() -> read("{air_resistance: " + value + ", pigs: [{x: 1, y: 1}]}"))
                .hasMessage(message);
    }

    @Test
    void aFileAsPeopleTypeItReadsAlike() {
        assertThat(LevelReader.read("""
                // My level
                {"Name": " Café ", "BIRDS": "3", scoreTarget: 1e3, "Background": "moon", "author": {"x": 1}, /* soon */
                 "Blocks": [{"Type": "Wood_V", "X": "700", "Y": 550.0, "Width": 20, "H": " 60 ",},],
                 'pigs': [{"x": 760, "y": 560, "helmet": "No", "r": null}], # the end
                }""".getBytes(Charset.forName("windows-1252"))))
                .isEqualTo(read(FILE));
    }

    @Test
    void aFilePastedFromAChatReadsAlike() {
        assertThat(read("```json\r\n" + FILE.replace("wood", "ｗｏｏｄ") + "\r\n```\r\n"))
                .isEqualTo(read(FILE));
    }

    @Test
    void aLieGivesTheSizesThatAreLeftOut() {
        Level level = read(
                "{blocks: [{type: 'ice_h', x: 500, y: 500}, {type: 'stone_v', x: 600, y: 500}], pigs: [{x: 1, y: 1}]}");

        assertThat(level.blocks())
                .extracting(block -> block.type() + " " + block.w() + " " + block.h())
                .containsExactly("ICE 80.0 20.0", "STONE 20.0 80.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "x":700,   | "x":700          | at line 2
            "w":20     | "w":0            | blocks[0].w must be from 5 to 600, but is 0
            "w":20     | "w":"1,200"      | blocks[0].w must be a number
            "w":20     | "w":1e999        | blocks[0].w must be a number
            "w":20     | "w":20,"W":30    | blocks[0].w is given twice
            "w":20     | "w":20,"w":30    | at line 2
            "wood"     | "jelly"          | blocks[0].type must be one of ["wood","ice","stone","explosive","rock"]
            "x":760,   | "z":760,         | pigs[0].x is missing
            "y":560    | "y":"NaN"        | pigs[0].y must be a number
            "birds":3  | "birds":99999999 | birds must be from 1 to 12
            "birds":3  | "birds":2.5      | birds must be a whole number
            "birds":3  | "birds":["emu"]  | birds[0] must be one of
            "pigs"     | "hogs"           | the number of pigs must be from 1
            """)
    void anErrorNamesTheLineOrTheField(String good, String bad, String message) {
        assertThatThrownBy(() -> read(FILE.replace(good, bad)))
                .isInstanceOf(BadJsonException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[]", "7", "null", "{", "{} {}", "[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]"})
    void whatIsNoLevelIsRefused(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(BadJsonException.class);
    }

    @Test
    void tooManyPiecesAndHeapsAreRefused() {
        assertThatThrownBy(() -> read("{pigs: [" + "{x: 500, y: 500},".repeat(251) + "]}"))
                .hasMessageContaining("the limit is 250");
        assertThatThrownBy(() -> read("{pigs: [" + "{x: 500, y: 500},".repeat(7) + "]}"))
                .hasMessageContaining("pigs[6] is on the same spot");
    }

    @Test
    void theLongestCleanLevelFitsHalfASocketMessage() {
        String blocks = IntStream.range(0, 249)
                .mapToObj(index ->
                        "{type: 'explosive', shape: 'ramp-down', x: %d.123456, y: 500.987, w: 100.111, h: 100.111, angle: -100.111}"
                                .formatted(1_000 + 5 * index))
                .collect(Collectors.joining(","));

        assertThat(Json.write(read("{width: 2880, blocks: [" + blocks + "], pigs: [{x: 1, y: 1}]}")))
                .hasSizeLessThan(31 * 1024);
    }

    @Test
    void aNameIsOneVisibleLine() {
        assertThat(LevelNames.clean(" a\n<b>" + Character.toString(0x202E) + "塔\0"))
                .isEqualTo("a <b>塔");
        assertThat(LevelNames.clean("\u200D \u3164")).isEqualTo("Untitled");
        assertThatThrownBy(() -> LevelNames.clean("x".repeat(61))).hasMessageContaining("the limit is 60");
    }

    @Test
    void anErrorGivesNoAdviceAboutTheParsersSettings() {
        assertThatThrownBy(() -> LevelReader.read("{\"width\": NaN}".getBytes(StandardCharsets.UTF_8)))
                .hasMessageStartingWith("not valid JSON at line 1")
                .hasMessageEndingWith("'NaN'");
    }
}
