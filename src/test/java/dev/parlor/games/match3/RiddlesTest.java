package dev.parlor.games.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.engine.LevelFiles;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.games.match3.QuestModes.RiddleOptions;
import dev.parlor.games.match3.adventure.Quests;
import dev.parlor.games.match3.adventure.RiddleLevel;
import dev.parlor.games.match3.model.Blast;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Fired;
import dev.parlor.games.match3.model.Match3Event.Repainted;
import dev.parlor.games.match3.model.Match3Event.Shuffled;
import dev.parlor.games.match3.model.Match3Event.Spawned;
import dev.parlor.games.match3.model.Match3Event.Transformed;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.rules.Swaps;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RiddlesTest {
    /** What each riddle is about, as its clue tells the player. */
    private static final Map<String, Predicate<List<Event>>> IDEAS = Map.ofEntries(
            Map.entry("dominoes", events -> Table.all(Cleared.class, events).size() >= 3),
            Map.entry("first-things-first", RiddlesTest::firesNothing),
            Map.entry("far-shore", fires(Blast.ROW)),
            Map.entry("cold-corners", fires(Blast.BOMB)),
            Map.entry("sidestep", RiddlesTest::firesNothing),
            Map.entry("the-well", fires(Blast.COLUMN)),
            Map.entry("weak-link", RiddlesTest::firesNothing),
            Map.entry("crossroads", fires(Blast.CROSS)),
            Map.entry("royal-five", fires(Blast.COLOUR)),
            Map.entry("thunderclap", fires(Blast.TRIPLE_CROSS)),
            Map.entry(
                    "stolen-colours",
                    events -> !Table.all(Transformed.class, events).isEmpty()),
            Map.entry("two-rainbows", fires(Blast.BOARD)));

    private static boolean firesNothing(List<Event> events) {
        return Table.all(Fired.class, events).isEmpty();
    }

    private static Predicate<List<Event>> fires(Blast blast) {
        return events -> Table.all(Fired.class, events).stream().anyMatch(fired -> fired.blast() == blast);
    }

    static List<Named<RiddleLevel>> riddles() {
        return Table.QUESTS.riddles().stream()
                .map(riddle -> Named.of(riddle.id(), riddle))
                .toList();
    }

    private static Table open(int number) {
        return Table.open(QuestModes.RIDDLE, new RiddleOptions(number), Table.starsUpTo(40, 3), 1);
    }

    @ParameterizedTest
    @MethodSource("riddles")
    void eachIsSolvedByItsIdeaAloneWithEveryMoveAndNotByJustAnySwap(RiddleLevel riddle) {
        var solutions = new Solutions(riddle, 1);

        assertThat(solutions.wins).isNotEmpty().allSatisfy(line -> {
            assertThat(line.swaps()).hasSize(riddle.moves());
            assertThat(IDEAS.get(riddle.id())).accepts(line.events());
        });
        List<Move> openings = solutions.wins.stream()
                .map(line -> line.swaps().get(0))
                .distinct()
                .toList();
        assertThat(openings)
                .contains(riddle.firstSwap())
                .hasSizeLessThan(Swaps.all(riddle.grid()).size() / 2);
        assertThat(solutions.chance).isLessThanOrEqualTo(riddle.riddle().island() == 1 ? 0.25 : 0.1);
    }

    @ParameterizedTest
    @MethodSource("riddles")
    void chanceHasNoPartInAnyWayToPlayIt(RiddleLevel riddle) {
        var one = new Solutions(riddle, 1);
        var other = new Solutions(riddle, 2);

        assertThat(one.wins).isEqualTo(other.wins);
        assertThat(one.losses)
                .isEqualTo(other.losses)
                .flatExtracting(Solutions.Line::events)
                .noneMatch(
                        event -> event instanceof Spawned || event instanceof Shuffled || event instanceof Repainted);
    }

    @Test
    void aSolvedRiddleGivesItsFragmentAndNoStars() {
        var table = open(1);
        assertThat(table.view().boosters()).isEmpty();

        table.swap(table.view().riddle().orElseThrow().firstSwap());

        assertThat(table.view().gems()).containsOnlyNulls();
        assertThat(table.outcome().won()).contains(true);
        assertThat(table.changes).containsExactly(new ProgressChange.Raise("riddle.1", 1));
    }

    @Test
    void withNoSwapLeftItIsLostThoughMovesRemain() {
        RiddleLevel riddle = Table.QUESTS.riddles().get(11);
        var deadEnd = new Solutions(riddle, 1)
                .losses.stream()
                        .filter(line -> line.swaps().size() < riddle.moves())
                        .findFirst()
                        .orElseThrow();
        var table = open(12);

        deadEnd.swaps().forEach(table::swap);

        assertThat(table.outcome().won()).contains(false);
        assertThat(table.view().movesLeft()).isPositive();
        assertThat(table.changes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 2, LOCKED", "12, 38, LOCKED", "0, 40, BAD_REQUEST", "13, 40, BAD_REQUEST"})
    void oneThatIsNotOpenIsRefused(int number, int levelsWon, Refusal.Code code) {
        Progress progress = Table.starsUpTo(levelsWon, 1);

        assertThat(Table.GAME.open(Table.opening(QuestModes.RIDDLE, new RiddleOptions(number), progress, 1)))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a . a/b a b/c c b | board leaves a gem to chance
            a b a/b a b/c _ b | board has a piece over an empty cell
            a b c/b c a/c a b | firstSwap must be legal
            """)
    void aBadFileIsRefusedByItsField(String board, String fault) {
        RiddleLevel good = Table.QUESTS.riddles().get(0);
        var bad = new RiddleLevel(1, "bad", 3, 1, good.goals(), new Move(1, 4), List.of(board.split("/")));
        var files = new LevelFiles() {
            @Override
            public <F extends Record, L> List<L> read(String game, Class<F> format, Function<F, L> build) {
                return format.isInstance(bad) ? List.of(build.apply(format.cast(bad))) : List.of();
            }
        };

        assertThatThrownBy(() -> Quests.readAll(files, "match3", 40)).hasMessage(fault);
    }
}
