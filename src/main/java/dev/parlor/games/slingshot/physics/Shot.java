package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.Point;
import java.util.List;
import java.util.OptionalDouble;

/** Plays one bird out at a fixed step, until all is at rest or time is up. */
public final class Shot {
    private static final int LIMIT_MS = 12_000;
    private static final int STEP_MS = Constants.TODAY.stepMs();
    /** In px/s. A slower touch does nothing, so neither weight nor a graze hurts. */
    private static final int HARMLESS_SPEED = 60;
    /** In px/s. A slower impact is not worth a sound. */
    private static final int AUDIBLE_SPEED = 130;

    private static final double DAMAGE_PER_IMPULSE = 0.4;

    private final Level level;
    private final Space space;
    private final Recording recording;
    private final Tally tally;
    private final Wreckage wreckage;
    private final Flock flock;
    private final Blows blows = new Blows();
    private final int tapMs;

    private Shot(Level level, Scene scene, int birdsLeft, Aim aim) {
        this.level = level;
        tapMs = aim.tapMs().isPresent() ? stepAtOrBefore(aim.tapMs().getAsInt()) : -1;
        space = new Space(level, scene);
        recording = new Recording(tapMs);
        tally = new Tally(recording, birdsLeft);
        wreckage = new Wreckage(level, scene, space, recording, tally);
        flock = new Flock(level, nextBird(level, birdsLeft), aim, space, recording, wreckage);
    }

    /** The bird to be fired counts among those left. With a tap, the flight is recorded from the tap on. */
    public static Playout play(Level level, Scene scene, int birdsLeft, Aim aim) {
        return new Shot(level, scene, birdsLeft, aim).run();
    }

    public static Bird nextBird(Level level, int birdsLeft) {
        return level.birds().get(level.birds().size() - birdsLeft);
    }

    public static int stepAtOrBefore(int ms) {
        return ms - ms % STEP_MS;
    }

    /** The sky is open, and the ground has no holes. */
    static boolean isOffStage(Level level, Pose pose) {
        return pose.x() < 0 || pose.x() > level.width() || pose.y() > Level.HEIGHT;
    }

    private Playout run() {
        int ms = 0;
        tapAndRecord(ms);
        while (ms < LIMIT_MS && !isOver() && !space.isOverworked()) {
            flock.blow();
            List<Space.Touch> touches = space.step();
            ms += STEP_MS;
            tapAndRecord(ms);
            for (Space.Touch touch : touches) {
                resolve(ms, touch);
            }
            flock.review(ms);
            wreckage.review(ms);
        }
        return new Playout(recording.flight(ms), flock.firstContactMs().orElse(ms), tally.points(), wreckage.scene());
    }

    private boolean isOver() {
        return flock.ids().isEmpty() && wreckage.isQuiet() && space.isAtRest();
    }

    private void tapAndRecord(int ms) {
        if (ms == tapMs && flock.firstContactMs().isEmpty()) {
            flock.usePower(ms);
        }
        flock.ids().forEach(id -> recording.pose(ms, id, space.pose(id)));
        wreckage.ids().forEach(id -> recording.pose(ms, id, space.pose(id)));
    }

    /** The next step takes the closing speed away, so a hit is counted once however long the two stay together. */
    private void resolve(int ms, Space.Touch touch) {
        flock.noteContact(ms, touch.first());
        flock.noteContact(ms, touch.second());
        if (touch.closingSpeed() <= HARMLESS_SPEED || !space.has(touch.first()) || !space.has(touch.second())) {
            return;
        }
        if (touch.closingSpeed() >= AUDIBLE_SPEED) {
            int mover = Math.max(touch.first(), touch.second());
            int other = Math.min(touch.first(), touch.second());
            recording.cue(Cue.of(ms, Cue.Kind.IMPACT, mover, touch.at(), (int) touch.closingSpeed())
                    .against(other));
        }
        double impulse = (touch.closingSpeed() - HARMLESS_SPEED) * touch.reducedMass();
        strike(ms, touch.first(), touch.second(), impulse, touch.normal(), 1);
        strike(ms, touch.second(), touch.first(), impulse, touch.normal(), -1);
    }

    /** What breaks is gone before the solver sees it: the striker goes on through, less the impulse that it took. */
    private void strike(int ms, int striker, int target, double impulse, Point normal, int side) {
        double damage = impulse
                * DAMAGE_PER_IMPULSE
                * flock.damageFactor(striker, target)
                * wreckage.damageFactor(striker, target);
        OptionalDouble spent =
                wreckage.hurt(ms, target, level.hasPigAt(target) ? damage : blows.fresh(ms, target, damage));
        if (spent.isPresent() && space.has(striker) && space.mass(striker) > 0) {
            double slowing = side * spent.getAsDouble() * impulse / space.mass(striker);
            space.kick(striker, normal.x() * slowing, normal.y() * slowing);
        }
    }
}
