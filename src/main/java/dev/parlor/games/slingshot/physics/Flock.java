package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** The bird of one shot, or the three that it splits into. Their ids follow those of the level's pieces. */
final class Flock {
    private static final Constants RULES = Constants.TODAY;
    private static final int BOMB_FUSE_MS = 640;
    /** After its first contact. It then goes, so that nothing comes to rest on a bird. */
    private static final int LIFE_MS = 2_400;

    private final Level level;
    private final Bird kind;
    private final Space space;
    private final Recording recording;
    private final Wreckage wreckage;
    private final int leader;
    private final List<Integer> ids = new ArrayList<>();
    private final Map<Integer, Integer> contactMs = new HashMap<>();

    Flock(Level level, Bird kind, Aim aim, Space space, Recording recording, Wreckage wreckage) {
        this.level = level;
        this.kind = kind;
        this.space = space;
        this.recording = recording;
        this.wreckage = wreckage;
        leader = level.pieceCount();
        add(leader, new Pose(level.sling().x(), level.sling().y(), 0), aim.velocity());
    }

    List<Integer> ids() {
        return ids;
    }

    OptionalInt firstContactMs() {
        Integer ms = contactMs.get(leader);
        return ms == null ? OptionalInt.empty() : OptionalInt.of(ms);
    }

    void noteContact(int ms, int id) {
        if (id >= leader) {
            contactMs.putIfAbsent(id, ms);
        }
    }

    double damageFactor(int striker, int target) {
        return striker >= leader && level.hasBlockAt(target)
                ? kind.damageFactorOn(level.blocks().get(target).type())
                : 1;
    }

    void usePower(int ms) {
        Pose pose = space.pose(leader);
        Point velocity = space.velocity(leader);
        double heading = Math.atan2(velocity.y(), velocity.x());
        recording.cue(Cue.of(ms, Cue.Kind.POWER, leader, pose, 0));
        switch (kind) {
            case SPLITTER -> {
                double speed = Math.hypot(velocity.x(), velocity.y());
                add(leader + 1, pose, polar(speed, heading - Math.toRadians(RULES.splitDegrees())));
                add(leader + 2, pose, polar(speed, heading + Math.toRadians(RULES.splitDegrees())));
            }
            case HAMMER -> space.setVelocity(leader, new Point(velocity.x() * RULES.diveDrift(), RULES.diveSpeed()));
            case DART -> space.setVelocity(leader, polar(RULES.dartSpeed(), heading));
            case BOMB -> detonate(ms);
            case PLAIN -> throw new IllegalArgumentException("a plain bird has no power");
        }
    }

    /** One step's worth of wind, gusts and air resistance, for the birds that have touched nothing yet. */
    void blow() {
        double seconds = RULES.stepMs() / 1_000.0;
        for (int id : ids) {
            if (!contactMs.containsKey(id)) {
                Pose pose = space.pose(id);
                space.kick(id, level.wind() * seconds, 0);
                level.gusts().stream()
                        .filter(gust -> gust.contains(pose.x(), pose.y()))
                        .forEach(gust -> space.kick(id, gust.ax() * seconds, gust.ay() * seconds));
                if (level.air_resistance().isPresent()) {
                    Point velocity = space.velocity(id);
                    double kept = level.speedKeptOver(seconds);
                    space.setVelocity(id, new Point(velocity.x() * kept, velocity.y() * kept));
                }
            }
        }
    }

    /** Takes away the birds that are spent or off the stage. */
    void review(int ms) {
        for (int id : List.copyOf(ids)) {
            int sinceContact = ms - contactMs.getOrDefault(id, ms);
            if (Shot.isOffStage(level, space.pose(id))) {
                remove(ms, id, Cue.Kind.EXIT);
            } else if (kind == Bird.BOMB && sinceContact >= BOMB_FUSE_MS) {
                detonate(ms);
            } else if (sinceContact >= LIFE_MS) {
                remove(ms, id, Cue.Kind.VANISH);
            }
        }
    }

    private void detonate(int ms) {
        Pose pose = space.pose(leader);
        remove(ms, leader, Cue.Kind.VANISH);
        wreckage.explode(ms, leader, pose);
    }

    private void add(int id, Pose pose, Point velocity) {
        space.addBird(id, kind, pose, velocity);
        ids.add(id);
    }

    private void remove(int ms, int id, Cue.Kind how) {
        recording.cue(Cue.of(ms, how, id, space.pose(id), 0));
        noteContact(ms, id);
        space.remove(id);
        ids.remove(Integer.valueOf(id));
    }

    private static Point polar(double length, double radians) {
        return new Point(length * Math.cos(radians), length * Math.sin(radians));
    }
}
