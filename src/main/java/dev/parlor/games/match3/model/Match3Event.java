package dev.parlor.games.match3.model;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Reason;
import java.util.List;
import java.util.Optional;

/** Everything that happens in a run. {@code docs/games/match3-protocol.md} gives their order. */
public sealed interface Match3Event extends Event {
    /** An event that changes what lies on the board. */
    sealed interface BoardChange extends Match3Event {}

    /**
     * The terms of a run. With goals, it is won by meeting them; without, by ending on the first star's score.
     *
     * @param moves empty where moves are not counted
     */
    record Prepared(
            String mode,
            int colours,
            Optional<Integer> moves,
            List<Integer> starScores,
            List<Goal> goals,
            Optional<Stage> level,
            Optional<Companion> companion,
            List<Stock> boosters,
            Optional<Boss> boss,
            Optional<Riddle> riddle)
            implements Match3Event {
        /** Of a run that is neither a boss fight nor a riddle. */
        public Prepared(
                String mode,
                int colours,
                Optional<Integer> moves,
                List<Integer> starScores,
                List<Goal> goals,
                Optional<Stage> level,
                Optional<Companion> companion,
                List<Stock> boosters) {
            this(
                    mode,
                    colours,
                    moves,
                    starScores,
                    goals,
                    level,
                    companion,
                    boosters,
                    Optional.empty(),
                    Optional.empty());
        }

        public Prepared withoutBoosters() {
            return new Prepared(mode, colours, moves, starScores, goals, level, companion, List.of(), boss, riddle);
        }
    }

    record Dealt(Layout board) implements Match3Event {}

    /** Epoch milliseconds: when the first swap is taken, and when time is up. */
    record ClockStarted(long readyAt, long endsAt) implements Match3Event {}

    /** The last two are there only against the clock, where the next swap is held until {@code readyAt}. */
    record Swapped(int from, int to, Optional<Integer> movesLeft, Optional<Integer> durationMs, Optional<Long> readyAt)
            implements BoardChange {}

    /** The cell is a hammer's, and the moves are those after taking extra ones. */
    record BoosterUsed(Booster booster, int left, Optional<Integer> cell, Optional<Integer> movesLeft)
            implements Match3Event {}

    /** The player has earned or spent boosters in another run, and now owns these. */
    record Restocked(List<Stock> boosters) implements Match3Event {}

    /** Plain gems turned into specials where they lie. */
    record Transformed(List<SpecialAt> specials) implements BoardChange {}

    /** For animation only. A blast of wave n + 1 was set off by one of wave n; a colour blast lists its targets. */
    record Fired(int cell, Blast blast, int wave, Optional<List<Integer>> targets) implements Match3Event {}

    record Cleared(List<Integer> cells, int cascade, int points) implements BoardChange {}

    /** Each cell lost a layer, and keeps as many as stand at its index in {@code layers}. */
    record Chipped(Obstacle obstacle, List<Integer> cells, List<Integer> layers, int points) implements BoardChange {}

    /** The gems of the cells in {@code from} merged into a special. */
    record SpecialMade(int cell, Special special, Optional<Integer> colour, List<Integer> from)
            implements BoardChange {}

    /** All at once, each piece went from the first cell of its path to the last, turning at those between. */
    record Fell(List<List<Integer>> paths) implements BoardChange {}

    /** New gems came in from above the first cell of their paths, in this order. */
    record Spawned(List<Integer> gems, List<List<Integer>> paths) implements BoardChange {}

    /** Star stones left by the bottom. */
    record Delivered(List<Integer> cells, int points) implements BoardChange {}

    /** How much of each goal is done now. */
    record Advanced(List<Integer> done) implements Match3Event {}

    /** All at once, each piece went from the first cell of its pair to the second. */
    record Shuffled(List<List<Integer>> paths) implements BoardChange {}

    /** No order of the gems would do, so these cells took new colours. */
    record Repainted(List<Integer> cells, List<Integer> gems) implements BoardChange {}

    /** The boss's next strike, in place of the one announced before. */
    record Threatened(Threat threat) implements Match3Event {}

    /** For animation only: the player cleared these marked cells in time. */
    record Parried(List<Integer> cells) implements Match3Event {}

    /** For animation only: the boss drew health from the jelly on these cells. */
    record Healed(List<Integer> cells) implements Match3Event {}

    /** Each cell gained a layer of the obstacle. Under ice, or with no obstacle, its piece is gone. */
    record Struck(Boss.Attack attack, List<Integer> cells, Optional<Obstacle> obstacle) implements BoardChange {}

    /** The boss let go of these pieces, which take the places of gems. */
    record Released(List<Integer> stones, List<Integer> colourBombs) implements BoardChange {}

    /** The last boss is down to the point that only a pair of colour bombs takes, and strikes no more. */
    record Cornered() implements Match3Event {}

    /** The goals are met, with this many moves to spare. */
    record FinaleBegan(int moves) implements Match3Event {}

    /** The finale traded some spare moves for points. */
    record CashedIn(int movesLeft, int points) implements Match3Event {}

    /** The board is still, and the hint is a legal swap on it. */
    record Rested(Move hint) implements Match3Event {}

    record MovesOffered(int moves) implements Match3Event {}

    record Judged(boolean won, int stars, Reason reason) implements Match3Event {}
}
