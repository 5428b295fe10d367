package dev.parlor.games.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.Match3Command.DeclineMoves;
import dev.parlor.games.match3.Match3Command.Hammer;
import dev.parlor.games.match3.Match3Command.Shuffle;
import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.Match3Command.TakeMoves;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event;
import dev.parlor.games.match3.model.Match3Event.CashedIn;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.FinaleBegan;
import dev.parlor.games.match3.model.Match3Event.Released;
import dev.parlor.games.match3.model.Match3Event.Repainted;
import dev.parlor.games.match3.model.Match3Event.Shuffled;
import dev.parlor.games.match3.model.Match3Event.Spawned;
import dev.parlor.games.match3.model.Match3Event.Struck;
import dev.parlor.games.match3.model.Match3Event.Threatened;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.rules.Swaps;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/** Plays a run with random legal commands, and checks after every step what must hold of any run. */
final class RandomGame {
    private static final Vocabulary<Event> STORED = new Vocabulary<>(Event.class, List.of(Match3Event.class));
    /** Where nothing else ends the run. */
    private static final int MAX_STEPS = 60;

    private final Table table;
    private final RandomGenerator random;
    private final int[] spawned;

    private RandomGame(Table table, long seed) {
        this.table = table;
        random = new SplittableRandom(seed);
        spawned = new int[table.view().cols()];
    }

    static void check(Table table, long seed) {
        try {
            new RandomGame(table, seed).play();
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("the game with seed " + seed + " failed", e);
        }
    }

    static void checkLevel(int number, long seed) {
        var options = new Modes.AdventureOptions(number, Optional.empty());
        check(Table.open(Modes.ADVENTURE, options, Table.starsUpTo(number - 1, 1), seed), seed);
    }

    private void play() {
        checkAtRest();
        for (int steps = 0; steps < MAX_STEPS && !table.run.over(); steps++) {
            table.run.clock().ifPresent(clock -> table.now = clock.readyAt());
            Command command = pickCommand();
            List<Event> withOtherGemsToCome = Table.eventsOf(
                    Table.GAME.decide(table.run, 0, command, new Context(table.now, new Seed(steps, -1))));
            List<Event> step = table.play(command);
            checkAtRest();
            checkCascades(step);
            checkSupply(step);
            assertThat(beforeChance(step))
                    .as("what is told before a gem drops in")
                    .isEqualTo(beforeChance(withOtherGemsToCome));
        }
        checkRebuiltFromJson();
    }

    private Command pickCommand() {
        Run run = table.run;
        if (run.offeredMoves() > 0) {
            return random.nextBoolean() ? new TakeMoves() : new DeclineMoves();
        }
        if (random.nextInt(8) == 0) {
            Command booster = random.nextBoolean()
                    ? new Shuffle()
                    : new Hammer(random.nextInt(run.copyOfGrid().size()));
            if (table.ask(booster) instanceof Decision.Accepted) {
                return booster;
            }
        }
        List<Move> moves = Swaps.all(run.copyOfGrid());
        Move move = moves.get(random.nextInt(moves.size()));
        return random.nextBoolean() ? new Swap(move.from(), move.to()) : new Swap(move.to(), move.from());
    }

    private void checkAtRest() {
        Grid grid = table.run.copyOfGrid();
        assertThat(grid.cellsWhere(grid::isEmpty)).as("empty cells").isEmpty();
        assertThat(grid.cellsWhere(cell -> startsRun(grid, cell))).as("runs").isEmpty();
        Move hint = table.run.hint().orElseThrow();
        assertThat(Swaps.objection(grid, hint.from(), hint.to())).as("the hint").isEmpty();
    }

    private static boolean startsRun(Grid grid, int cell) {
        int colour = grid.colour(cell);
        int cols = grid.cols();
        boolean across = cell % cols + 2 < cols && grid.colour(cell + 1) == colour && grid.colour(cell + 2) == colour;
        boolean down = grid.contains(cell + 2 * cols)
                && grid.colour(cell + cols) == colour
                && grid.colour(cell + 2 * cols) == colour;
        return colour != Piece.NO_COLOUR && (across || down);
    }

    private static void checkCascades(List<Event> step) {
        int number = 0;
        boolean finale = false;
        for (Event event : step) {
            finale |= event instanceof FinaleBegan;
            number = event instanceof Struck ? 0 : number;
            if (event instanceof Cleared cleared) {
                number = finale && cleared.cascade() == 1 ? 1 : number + 1;
                assertThat(cleared)
                        .isEqualTo(new Cleared(
                                cleared.cells(), number, 10 * cleared.cells().size() * number));
            }
        }
    }

    /** Gem n of a column is the seed's, however the run was played; and each one that is told is on the board. */
    private void checkSupply(List<Event> step) {
        for (Spawned event : Table.all(Spawned.class, step)) {
            var expected = new ArrayList<Integer>();
            for (List<Integer> path : event.paths()) {
                int col = path.get(0) % spawned.length;
                expected.add(table.seed.below(table.run.terms().colours(), col, spawned[col]++));
            }
            assertThat(event.gems()).isEqualTo(expected);
        }
    }

    /** Leaves out the command's own event, whose duration covers the cascades that follow. */
    private static List<Event> beforeChance(List<Event> step) {
        return step.stream()
                .skip(1)
                .takeWhile(event -> !(event instanceof Spawned
                        || event instanceof Shuffled
                        || event instanceof Repainted
                        || event instanceof Threatened
                        || event instanceof Released
                        || event instanceof CashedIn))
                .toList();
    }

    /** The state and the page come from events alone, without the seed, so no view can know more than they told. */
    private void checkRebuiltFromJson() {
        List<Event> events =
                table.journal.stream().filter(Match3Event.class::isInstance).toList();
        String json = Json.write(events);
        List<Event> stored = STORED.readStored(json);
        assertThat(stored).isEqualTo(events);
        assertThat(View.of(Table.GAME.start(stored))).isEqualTo(table.view());

        JsonNode wire = Json.MAPPER.readTree(json);
        var page = new PageModel(wire.path(1).path("board"));
        wire.forEach(page::take);
        assertThat(page.contents()).isEqualTo(new PageModel(Json.MAPPER.readTree(Json.write(table.view()))).contents());
    }
}
