package dev.parlor.games.match3.adventure;

import dev.parlor.engine.chance.Seed;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Lesson;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Obstacle;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Stage;
import dev.parlor.games.match3.rules.Dealer;
import dev.parlor.games.match3.rules.Match;
import dev.parlor.games.match3.rules.Supply;
import dev.parlor.games.match3.rules.Swaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A level as its file has it. */
public record LevelFile(
        int number,
        String id,
        Optional<Lesson> teaches,
        Optional<Move> lessonSwap,
        int colours,
        int moves,
        List<Aim> goals,
        List<Integer> starScores,
        List<String> board) {

    private static final int LEVELS_A_CHAPTER = 10;
    private static final int MIN_COLOURS = 4;
    private static final int MAX_COLOURS = 7;
    private static final int MAX_MOVES = 99;
    private static final int TRIAL_DEALS = 5;

    /** A goal. The board decides the count of those that are about its obstacles and star stones. */
    public record Aim(Goal.Kind kind, Optional<Integer> colour, Optional<Integer> count) {}

    /** The level, or an {@link IllegalArgumentException} that names the field at fault. */
    public Level toLevel() {
        require(id.matches("[a-z0-9]+(-[a-z0-9]+)*"), "id must be in kebab case");
        require(
                colours >= MIN_COLOURS && colours <= MAX_COLOURS,
                "colours must be " + MIN_COLOURS + " to " + MAX_COLOURS);
        require(moves >= 1 && moves <= MAX_MOVES, "moves must be 1 to " + MAX_MOVES);
        require(
                starScores.size() == 3
                        && starScores.get(0) > 0
                        && starScores.get(0) < starScores.get(1)
                        && starScores.get(1) < starScores.get(2),
                "starScores must be three rising scores above 0");
        Grid plan = Drawing.read(board);
        checkPlayable(plan);
        var stage = new Stage(number, (number - 1) / LEVELS_A_CHAPTER + 1, id, teaches, lessonSwap);
        return new Level(stage, colours, moves, goalsOn(plan), starScores, plan);
    }

    private void checkPlayable(Grid plan) {
        require(
                plan.cellsWhere(cell -> plan.colour(cell) >= colours).isEmpty(),
                "board has a gem beyond the level's colours");
        require(
                plan.cellsWhere(cell -> plan.piece(cell) == Piece.STONE && plan.isFloor(cell))
                        .isEmpty(),
                "board has a star stone that is at the bottom already");
        require(Match.findAll(plan).isEmpty(), "board holds a run");
        require(
                lessonSwap
                        .flatMap(swap -> Swaps.objection(plan, swap.from(), swap.to()))
                        .isEmpty(),
                "lessonSwap must be legal whatever the deal");
        var dealer = new Dealer(colours, Supply.forDeal(new Seed(0, 0)));
        for (int trial = 0; trial < TRIAL_DEALS; trial++) {
            require(dealer.deal(plan).isPresent(), "board leaves no room for a move");
        }
    }

    private List<Goal> goalsOn(Grid plan) {
        require(!goals.isEmpty(), "goals must not be empty");
        var built = new ArrayList<Goal>();
        for (Aim aim : goals) {
            String field = "goals[" + built.size() + "]";
            boolean collects = aim.kind() == Goal.Kind.COLLECT;
            require(aim.colour().isPresent() == collects, field + ".colour belongs in collect goals, and only there");
            int colour = aim.colour().orElse(0);
            require(colour >= 0 && colour < colours, field + ".colour must be 0 to " + (colours - 1));
            boolean counted = collects || aim.kind() == Goal.Kind.SCORE;
            require(
                    aim.count().isPresent() == counted,
                    field + ".count belongs in score and collect goals, and only there");
            int count = countOf(aim, plan);
            require(count > 0, field + (counted ? ".count must be above 0" : ".kind asks for what the board lacks"));
            built.add(new Goal(aim.kind(), aim.colour(), count));
        }
        return List.copyOf(built);
    }

    private static int countOf(Aim aim, Grid plan) {
        return switch (aim.kind()) {
            case SCORE, COLLECT -> aim.count().orElseThrow();
            case JELLY -> layers(Obstacle.JELLY, plan);
            case ICE -> layers(Obstacle.ICE, plan);
            case CHAINS -> layers(Obstacle.CHAIN, plan);
            case STONES ->
                plan.cellsWhere(cell -> plan.piece(cell) == Piece.STONE).size();
        };
    }

    private static int layers(Obstacle obstacle, Grid plan) {
        return IntStream.range(0, plan.size())
                .map(cell -> plan.layers(obstacle, cell))
                .sum();
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException(fault);
        }
    }
}
