package dev.parlor.games.match3.rules;

import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Match3Event.Advanced;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The score and the goals' progress, while a step is worked out. */
public final class Tally {
    private final List<Goal> goals;
    private final int[] done;
    private final Wounds wounds;
    private long score;
    private boolean guardBroken;
    private boolean advanced;

    public Tally(List<Goal> goals, List<Integer> done, long score, Wounds wounds) {
        this.goals = goals;
        this.wounds = wounds;
        this.done = new int[done.size()];
        Arrays.setAll(this.done, done::get);
        this.score = score;
    }

    /** How many of the star scores a score reaches. */
    public static int stars(List<Integer> starScores, long score) {
        return (int) starScores.stream().filter(needed -> score >= needed).count();
    }

    public long score() {
        return score;
    }

    public int done(int goal) {
        return done[goal];
    }

    public boolean goalsMet() {
        for (int index = 0; index < done.length; index++) {
            if (done[index] < goals.get(index).count()) {
                return false;
            }
        }
        return done.length > 0;
    }

    /** Adds the points, and hands them back for the event that states them. */
    int award(int points) {
        score += points;
        count(Goal.Kind.SCORE, points);
        return points;
    }

    void count(Goal.Kind kind, int amount) {
        for (int index = 0; index < done.length; index++) {
            if (goals.get(index).kind() == kind) {
                advance(index, amount);
            }
        }
    }

    /** Hurts the boss, if there is one. A negative amount heals him. */
    void hurt(int amount) {
        count(Goal.Kind.BOSS, amount);
    }

    /** A pair of colour bombs has gone off, so this step may take a boss's last point. */
    void breakGuard() {
        guardBroken = true;
    }

    /** Whether a boss is left with nothing but the point that he guards. */
    boolean isAtLastPoint() {
        return wounds.keepsLastPoint() && done[0] == goals.get(0).count() - 1;
    }

    void collect(int colour) {
        hurt(wounds.byGem(colour));
        for (int index = 0; index < done.length; index++) {
            Optional<Integer> wanted = goals.get(index).colour();
            if (wanted.isPresent() && wanted.get() == colour) {
                advance(index, 1);
            }
        }
    }

    /** Adds an event if a goal has moved since the last one. */
    void report(List<Event> events) {
        if (advanced) {
            advanced = false;
            var copy = new Integer[done.length];
            Arrays.setAll(copy, index -> done[index]);
            events.add(new Advanced(List.of(copy)));
        }
    }

    private void advance(int goal, int amount) {
        int most = goals.get(goal).count() - (wounds.keepsLastPoint() && !guardBroken ? 1 : 0);
        int reached = Math.max(0, Math.min(most, done[goal] + amount));
        advanced |= reached != done[goal];
        done[goal] = reached;
    }
}
