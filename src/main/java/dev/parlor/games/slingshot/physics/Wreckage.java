package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.Material;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/** What a shot does to blocks and pigs: damage, topples, breaks and explosions. */
final class Wreckage {
    private static final int PIG_RESPITE_MS = 300;
    /** Less than this is no hit, so that a brush does not shield a pig from the blow that follows. */
    private static final int LEAST_DAMAGE = 5;

    private static final double HELMET_FACTOR = 0.5;
    /** A pig is light, so impulse alone would make a beam on its head no worse than a stumble. */
    private static final double CRUSH_FACTOR = 2.5;

    private static final int TOPPLE_DEGREES = 30;
    private static final int TOPPLE_PX = 40;
    /** Lets the eye follow a chain of explosions. */
    private static final int FUSE_MS = 128;

    private record Fuse(int dueMs, int id, Pose at) {}

    private final Level level;
    private final Space space;
    private final Recording recording;
    private final Tally tally;
    /** Those still there, each with the pose that it had before the shot. */
    private final Map<Integer, Piece> pieces = new LinkedHashMap<>();

    private final Map<Integer, Integer> safeUntilMs = new HashMap<>();
    private final List<Fuse> fuses = new ArrayList<>();

    Wreckage(Level level, Scene scene, Space space, Recording recording, Tally tally) {
        this.level = level;
        this.space = space;
        this.recording = recording;
        this.tally = tally;
        scene.pieces().forEach(piece -> pieces.put(piece.id(), piece));
    }

    double damageFactor(int striker, int target) {
        return level.hasPigAt(target) && level.hasBlockAt(striker) && !isOf(striker, Material.ROCK) ? CRUSH_FACTOR : 1;
    }

    /** Returns the share of the damage that it took to destroy the piece, if it did. */
    OptionalDouble hurt(int ms, int id, double force) {
        Piece piece = pieces.get(id);
        boolean pig = level.hasPigAt(id);
        int damage = (int) (pig && level.pig(id).helmet() ? force * HELMET_FACTOR : force);
        if (piece == null || isOf(id, Material.ROCK) || damage < LEAST_DAMAGE || ms < safeUntilMs.getOrDefault(id, 0)) {
            return OptionalDouble.empty();
        } else if (damage >= piece.hp()) {
            destroy(ms, piece, Cue.Kind.BREAK);
            return OptionalDouble.of((double) piece.hp() / damage);
        }
        pieces.put(id, piece.withHp(piece.hp() - damage));
        recording.cue(Cue.of(ms, Cue.Kind.DAMAGE, id, space.pose(id), piece.hp() - damage));
        if (pig) {
            safeUntilMs.put(id, ms + PIG_RESPITE_MS);
            tally.feat(ms, id, space.pose(id), 0);
        }
        return OptionalDouble.empty();
    }

    void explode(int ms, int source, Pose centre) {
        recording.cue(Cue.of(ms, Cue.Kind.EXPLOSION, source, centre, Blast.RADIUS));
        for (int id : List.copyOf(pieces.keySet())) {
            Blast blast = Blast.on(level, id, space.pose(id), centre);
            if (blast.strength() > 0
                    && hurt(ms, id, blast.damage(level.hasPigAt(id))).isEmpty()) {
                blast.push(space, id);
            }
        }
    }

    /** Sets off the fuses that are due, and looks for what has toppled or left the stage. */
    void review(int ms) {
        while (!fuses.isEmpty() && fuses.get(0).dueMs() <= ms) {
            Fuse fuse = fuses.remove(0);
            explode(ms, fuse.id(), fuse.at());
        }
        for (Piece piece : List.copyOf(pieces.values())) {
            Pose pose = space.pose(piece.id());
            if (Shot.isOffStage(level, pose)) {
                destroy(ms, piece, Cue.Kind.EXIT);
            } else if (level.hasBlockAt(piece.id()) && !piece.scored() && hasToppled(piece, pose)) {
                pieces.put(piece.id(), piece.asScored());
                recording.cue(Cue.of(ms, Cue.Kind.TOPPLE, piece.id(), pose, 0));
                tally.feat(ms, piece.id(), pose, Tally.BLOCK_POINTS);
            }
        }
    }

    Set<Integer> ids() {
        return pieces.keySet();
    }

    boolean isQuiet() {
        return fuses.isEmpty();
    }

    Scene scene() {
        List<Piece> moved = pieces.values().stream()
                .map(piece -> piece.at(space.pose(piece.id())))
                .toList();
        return Scene.of(level, moved, space.isAtRest());
    }

    private void destroy(int ms, Piece piece, Cue.Kind how) {
        int id = piece.id();
        Pose pose = space.pose(id);
        pieces.remove(id);
        space.remove(id);
        recording.cue(Cue.of(ms, how, id, pose, 0));
        tally.feat(ms, id, pose, level.hasPigAt(id) ? tally.pigPoints() : piece.scored() ? 0 : Tally.BLOCK_POINTS);
        if (how == Cue.Kind.BREAK && isOf(id, Material.EXPLOSIVE)) {
            fuses.add(new Fuse(ms + FUSE_MS, id, pose));
        }
    }

    private boolean isOf(int id, Material material) {
        return level.hasBlockAt(id) && level.blocks().get(id).type() == material;
    }

    private static boolean hasToppled(Piece before, Pose now) {
        return Math.abs(now.angle() - before.angle()) > TOPPLE_DEGREES
                || now.distanceTo(before.x(), before.y()) > TOPPLE_PX;
    }
}
