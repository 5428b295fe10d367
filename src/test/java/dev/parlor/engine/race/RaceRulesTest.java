package dev.parlor.engine.race;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Resumed;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.sliding.Sliding;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Vocabulary;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A 2x2 race as pure functions, on a clock that stands still until the test moves it. */
class RaceRulesTest {
    private static final int[] CLOCKWISE = {1, 3, 0, 2};
    private static final Sliding GAME = new Sliding();
    private static final ModeRules<?> RACE = GAME.mode(Race.MODE).orElseThrow();
    private static final Mode MODE = RACE.mode();

    private final Table<?> table = new Table<>((Race<?>) RACE.rules());

    @Test
    void downtimeMovesTheCountdownOnAndThenTheClocks() {
        table.bothReady();
        table.take(List.of(new Resumed(60_000)));
        assertThat(table.start()).isEqualTo(63_000);
        table.take(List.of(new Resumed(500)));
        assertThat(table.view().findValues("startedAt"))
                .extracting(JsonNode::asLong)
                .containsExactly(63_500L, 63_500L);
    }

    @Test
    void aSolveThatNoHandCouldMakeWinsButMovesNoRating() {
        table.bothReady();
        table.start();
        assertThat(table.solveAfter(0)).isEqualTo(new Ranking.Unranked("too-fast"));
    }

    @Test
    void aSolveAtAHumanPaceIsRated() {
        table.bothReady();
        table.start();
        assertThat(table.solveAfter(2_000)).isEqualTo(new Ranking.Rated(Race.ratingsOf("sliding")));
    }

    private static final class Table<S> {
        private final Ruleset<S> race;
        private final Vocabulary<Command> commands;
        private final Vocabulary<Event> events;
        private S state;
        private long now;

        Table(Ruleset<S> race) {
            this.race = race;
            commands = new Vocabulary<>(Command.class, race.commandTypes());
            events = new Vocabulary<>(
                    Event.class,
                    Stream.concat(race.eventTypes().stream(), Stream.of(Resumed.class))
                            .toList());
            Record options = Json.MAPPER.readValue("{\"rows\":2}", MODE.optionsType());
            state = race.start(
                    ((Decision.Accepted) race.open(new Opening(MODE, options, Progress.NONE, context()))).events());
        }

        void bothReady() {
            play(0, Map.of("type", "ready"));
            play(1, Map.of("type", "ready"));
        }

        long start() {
            now = race.deadline(state).orElseThrow();
            take(race.expire(state, context()));
            return now;
        }

        /** Leading the blank round and round passes every position of a 2x2. */
        Ranking solveAfter(long ms) {
            now += ms;
            while (race.outcome(state).isEmpty()) {
                int blank = view().at("/boards/1/tiles")
                        .valueStream()
                        .map(JsonNode::asInt)
                        .toList()
                        .indexOf(0);
                play(1, Map.of("type", "slide", "cell", CLOCKWISE[blank]));
            }
            assertThat(race.outcome(state).orElseThrow().winner()).isOne();
            return race.ranking(state, MODE, race.outcome(state).orElseThrow());
        }

        JsonNode view() {
            return Json.MAPPER.valueToTree(race.view(state, Viewer.SPECTATOR));
        }

        void take(List<Event> step) {
            assertThat(events.readStored(Json.write(step))).isEqualTo(step);
            step.forEach(event -> state = race.after(state, event));
        }

        private void play(int seat, Map<String, ?> command) {
            take(((Decision.Accepted)
                            race.decide(state, seat, commands.read(Json.MAPPER.valueToTree(command), ""), context()))
                    .events());
        }

        private Context context() {
            return new Context(now, new Seed(1, 2));
        }
    }
}
