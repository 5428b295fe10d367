package dev.parlor.rooms.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Duels;
import dev.parlor.engine.Game;
import dev.parlor.engine.PartyDuel;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.daily.Daily;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ghost.Ghost;
import dev.parlor.engine.party.PartyDeal;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.features.slingshotworkshop.LevelReader;
import dev.parlor.games.match3.Weekly;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.platform.json.Json;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** What every mode of every registered game owes its rooms. Each is played to an end, by resigning if chance does not get there. */
class ContractTest {
    private static final Seed SEED = new Seed(0x1234_5678_9abc_def0L, 0x0fed_cba9_8765_4321L);
    private static final int MOST_STEPS = 250;
    private static final List<Viewer> VIEWERS = List.of(new Viewer(0), new Viewer(1), Viewer.SPECTATOR);

    private static final Level LEVEL =
            LevelReader.read(Json.MAPPER.valueToTree("{birds: ['dart', 'plain'], pigs: [{x: 700, y: 560}]}"));
    private static final Map<String, Object> OPTIONS = Map.of(
            "match3.practice",
                    Map.of(
                            "rows",
                            6,
                            "cols",
                            6,
                            "gems",
                            IntStream.range(0, 36)
                                    .map(cell -> (cell % 6 / 2 + cell / 6) % 3)
                                    .toArray()),
            "match3.boss", Map.of("island", 1),
            "match3.riddle", Map.of("number", 1),
            "sliding.practice", Map.of("rows", 2),
            "sliding.race", Map.of("rows", 2),
            "slingshot.practice", Map.of("level", LEVEL),
            "slingshot.community", Map.of("level", "published", "design", LEVEL));

    static List<Game> games() {
        return TestSite.shared().bean(Catalog.class).games();
    }

    static Stream<Named<Rulebook<?>>> modes() {
        return games().stream()
                .flatMap(game -> game.allModes().stream()
                        .map(mode -> Named.<Rulebook<?>>of(
                                game.name() + " " + mode.name(), Rulebook.of(game.name(), mode))));
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyBoardLinksToAModeOfTheGame(Game game) {
        assertThat(game.boards())
                .isNotEmpty()
                .allSatisfy(board -> assertThat(game.mode(board.countingMode().split("\\?", -1)[0]))
                        .isPresent());
        game.mode(Duels.COMPUTER.name())
                .ifPresent(mode -> assertThat(mode.rules().computer()).isPresent());
    }

    @ParameterizedTest
    @MethodSource("modes")
    <S> void itsStoredEventsRebuildEveryStateAndNoFilterLeaks(Rulebook<S> book) {
        Record options = optionsOf(book);
        var room = new RandomPlay<>(book, options, SEED);
        assertThat(stored(new RandomPlay<>(book, options, SEED).steps.get(0)))
                .as("the same seed again")
                .isEqualTo(stored(room.steps.get(0)));
        RoomState<S> rebuilt = RoomState.start(book.mode(), readBack(book, room.steps.get(0)));
        assertNoLeak(room);
        assertThat(book.mode()
                        .scoring()
                        .apply(keptOptions(options))
                        .ranking(room.state.position(), room.state.mode(), calledOff(room.state)))
                .isInstanceOf(Ranking.Unranked.class);

        while (!room.state.isOver()) {
            assertThat(deadlineOf(book, book.rules().shiftClocks(room.state.position(), 5_000))
                                    .orElse(5_000)
                            - 5_000)
                    .isEqualTo(deadlineOf(book, room.state.position()).orElse(0));
            if (room.steps.size() < MOST_STEPS) {
                room.step();
            } else {
                room.resign();
            }
            rebuilt = rebuilt.after(readBack(book, room.steps.get(room.steps.size() - 1)));
            for (Viewer viewer : VIEWERS) {
                assertThat(view(book, rebuilt, viewer)).isEqualTo(view(book, room.state, viewer));
            }
            assertNoLeak(room);
        }

        assertThat(rebuilt.table()).isEqualTo(room.state.table());
        assertThat(room.state.table().moves()).as("moves by seat").doesNotContain(0);
        assertThat(book.mode()
                        .scoring()
                        .apply(keptOptions(options))
                        .ranking(
                                rebuilt.position(),
                                rebuilt.mode(),
                                rebuilt.table().result()))
                .isNotNull();
    }

    /** Nobody sees the seed, and a field that a viewer's view hides from what the mover sees is not in their events either. */
    private static <S> void assertNoLeak(RandomPlay<S> room) {
        Step step = room.steps.get(room.steps.size() - 1);
        for (Viewer viewer : VIEWERS) {
            JsonNode seen = view(room.book, room.state, viewer);
            JsonNode shown = Json.MAPPER.readTree(Json.write(step.events().stream()
                    .filter(Step::isOfGame)
                    .flatMap(event ->
                            room.book.mode().presentation().show(event, viewer, room.state.position()).stream())
                    .toList()));
            assertThat(seen.toString() + shown)
                    .doesNotContain(String.valueOf(SEED.key0()), String.valueOf(SEED.key1()));
            step.mover()
                    .filter(mover -> mover != viewer.seat())
                    .ifPresent(mover -> assertThat(
                                    differingFields(view(room.book, room.state, new Viewer(mover)), seen, ""))
                            .allSatisfy(hidden -> assertThat(shown.findValues(hidden))
                                    .as("%s in %s", hidden, shown)
                                    .isEmpty()));
        }
    }

    private static Stream<String> differingFields(JsonNode own, JsonNode seen, String name) {
        if (own.equals(seen)) {
            return Stream.empty();
        } else if (own.isObject()) {
            return own.propertyStream()
                    .flatMap(field -> differingFields(field.getValue(), seen.path(field.getKey()), field.getKey()));
        } else if (own.isArray() && own.size() == seen.size()) {
            return IntStream.range(0, own.size())
                    .boxed()
                    .flatMap(index -> differingFields(own.get(index), seen.get(index), name))
                    .distinct();
        }
        return Stream.of(name);
    }

    private static <S> Outcome calledOff(RoomState<S> state) {
        return state.rules().outcomeOfLeaving(state.position(), 0, Reason.ABORTED);
    }

    private static <S> OptionalLong deadlineOf(Rulebook<S> book, S position) {
        return book.rules().deadline(position);
    }

    private static <S> JsonNode view(Rulebook<S> book, RoomState<S> state, Viewer viewer) {
        return Json.MAPPER.readTree(Json.write(book.mode().presentation().view(state.position(), viewer)));
    }

    private static String stored(Step step) {
        return Json.write(step.events());
    }

    private static Step readBack(Rulebook<?> book, Step step) {
        return new Step(
                step.version(), step.at(), step.seat(), null, book.events().readStored(stored(step)));
    }

    private static Record optionsOf(Rulebook<?> book) {
        if (book.mode().setup() instanceof Daily<?, ?> daily) {
            return new Daily.Drawn(
                    new Daily.Options("2026-01-31", false), daily.dealer().draw(SEED));
        }
        if (book.mode().setup() instanceof Weekly weekly) {
            var first = new Weekly.Options("2026-01-26", 1, 1);
            return new Weekly.Drawn(first, weekly.draw(first, SEED));
        }
        if (book.mode().setup() instanceof PartyDeal<?> party) {
            Record options = Json.MAPPER.readValue("{}", party.dealer().optionsType());
            return new PartyDeal.Drawn(((Decision.Accepted) party.dealer().deal(options, SEED)).events());
        } else if (book.mode().setup() instanceof Ghost<?>) {
            Rulebook<?> first = Rulebook.of(
                    book.game(),
                    TestSite.shared()
                            .bean(Catalog.class)
                            .game(book.game())
                            .orElseThrow()
                            .modes()
                            .get(0));
            return new Ghost.Copied(
                    new RandomPlay<>(first, optionsOf(first), SEED).steps.get(0).events(), 0);
        } else if (book.mode().mode().equals(Duels.HOUSE)) {
            return new Duels.AgainstHouse("pip", 0);
        } else if (book.mode().mode().equals(PartyDuel.MODE)) {
            return new PartyDuel.Options("party", 1, "1+0");
        }
        return book.readOptions(
                Json.write(OPTIONS.getOrDefault(book.game() + "." + book.mode().name(), Map.of("level", 1))));
    }

    private static Record keptOptions(Record options) {
        if (options instanceof Weekly.Drawn drawn) {
            return drawn.options();
        }
        return options instanceof Daily.Drawn drawn ? drawn.options() : options;
    }
}
