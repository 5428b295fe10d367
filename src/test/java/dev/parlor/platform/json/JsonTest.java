package dev.parlor.platform.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
    sealed interface Sample extends Event {}

    enum Why {
        LINE,
        BOMB
    }

    record GemFell(int cell, Optional<Why> why, Optional<List<Point>> path) implements Sample {}

    record Point(double x, boolean last) {}

    private final Vocabulary<Event> events = new Vocabulary<>(Event.class, List.of(Sample.class, Finished.class));

    @Test
    void eventsAreWrittenWithTheirTypeAndReadBack() {
        List<Event> written = List.of(
                new GemFell(3, Optional.empty(), Optional.empty()),
                new Finished(Outcome.noWinner(Reason.DRAW)),
                new Finished(Outcome.solo(false, 120, new Reason("out-of-moves"))));

        assertThat(Json.write(written)).isEqualTo("""
                [{"type":"gem-fell","cell":3},\
                {"type":"finished","winner":null,"reason":"draw"},\
                {"type":"finished","winner":null,"won":false,"score":120,"reason":"out-of-moves"}]""");
        assertThat(events.readStored(Json.write(written))).isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"type":"gem-fell"}                                  | command.cell is missing
            {"type":"gem-fell","cell":null}                      | command.cell is missing
            {"type":"gem-fell","cell":"4"}                       | command.cell must be a whole number
            {"type":"gem-fell","cell":4.5}                       | command.cell must be a whole number
            {"type":"gem-fell","cell":4294967300}                | command.cell must be a whole number
            {"type":"gem-fell","cell":4,"why":"LINE"}            | command.why must be one of ["line",
            {"type":"gem-fell","cell":4,"path":{}}               | command.path must be a list
            {"type":"gem-fell","cell":4,"path":[null]}           | command.path[0] is missing
            {"type":"gem-fell","cell":4,"path":[{"x":1e999}]}    | command.path[0].x must be a number
            {"type":"gem-fell","cell":4,"path":[{"x":1,"last":1}]} | command.path[0].last must be true or false
            {"type":"fly"}                                       | command.type must be one of [finished, gem-fell]
            {"type":7}                                           | command.type must be one of
            {"type":"gem-fell",                                  | not valid JSON at line 1
            {} {}                                                | not valid JSON
            [1]                                                  | expected one JSON object
            {"a":[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]}          | JSON nests deeper than 16
            """)
    void anErrorNamesItsCause(String json, String message) {
        assertThatThrownBy(() -> events.read(Json.parseObject(json), "command"))
                .isInstanceOf(BadJsonException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void unknownFieldsPassOnTheWireButNotInAFile() {
        var json = Json.parseObject("\uFEFF{\"cell\":1,\"celll\":2}");

        assertThat(Shape.read(json, GemFell.class, "").cell()).isEqualTo(1);
        assertThatThrownBy(() -> Shape.readExactly(json, GemFell.class))
                .hasMessage("celll must be one of the fields [cell, why, path]");
    }
}
