package dev.parlor.games.slingshot.physics;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Takes down every pose and cue of a shot, and keeps the keyframes that interpolation cannot do without. */
final class Recording {
    private static final double TOLERANCE_PX = 0.7;
    private static final double TOLERANCE_DEGREES = 0.8;
    private static final int STEP_MS = Constants.TODAY.stepMs();

    private record Path(int firstMs, List<Pose> poses) {}

    private final Map<Integer, Path> paths = new TreeMap<>();
    private final List<Cue> cues = new ArrayList<>();
    private final int fromMs;

    /** What happens before this time is not kept. */
    Recording(int fromMs) {
        this.fromMs = fromMs;
    }

    /** To be called once a step, for as long as the body exists. */
    void pose(int ms, int id, Pose pose) {
        if (ms >= fromMs) {
            paths.computeIfAbsent(id, body -> new Path(ms, new ArrayList<>()))
                    .poses
                    .add(pose);
        }
    }

    void cue(Cue cue) {
        if (cue.ms() >= fromMs) {
            cues.add(cue);
        }
    }

    Flight flight(int endMs) {
        var tracks = new ArrayList<Track>();
        paths.forEach((id, path) -> {
            Pose first = path.poses.get(0);
            if (path.poses.stream().anyMatch(pose -> error(pose, first) > 1)) {
                tracks.add(track(id, path));
            }
        });
        return new Flight(endMs, tracks, cues);
    }

    private static Track track(int id, Path path) {
        var kept = new BitSet();
        kept.set(0);
        kept.set(path.poses.size() - 1);
        keepWorst(path.poses, 0, path.poses.size() - 1, kept);
        var keys = new ArrayList<Integer>();
        var before = new int[4];
        kept.stream().forEach(index -> {
            Pose pose = path.poses.get(index);
            int[] key = {path.firstMs + index * STEP_MS, tenths(pose.x()), tenths(pose.y()), tenths(pose.angle())};
            for (int part = 0; part < key.length; part++) {
                keys.add(key[part] - before[part]);
                before[part] = key[part];
            }
        });
        return new Track(id, keys);
    }

    /** Douglas-Peucker, with the error taken at equal times. */
    private static void keepWorst(List<Pose> poses, int from, int to, BitSet kept) {
        int worst = -1;
        double worstError = 1;
        for (int index = from + 1; index < to; index++) {
            Pose guess = poses.get(from).towards(poses.get(to), (double) (index - from) / (to - from));
            double error = error(poses.get(index), guess);
            if (error > worstError) {
                worst = index;
                worstError = error;
            }
        }
        if (worst >= 0) {
            kept.set(worst);
            keepWorst(poses, from, worst, kept);
            keepWorst(poses, worst, to, kept);
        }
    }

    /** In tolerances. */
    private static double error(Pose real, Pose guess) {
        return Math.max(
                real.distanceTo(guess.x(), guess.y()) / TOLERANCE_PX,
                Math.abs(real.angle() - guess.angle()) / TOLERANCE_DEGREES);
    }

    private static int tenths(double value) {
        return (int) Math.round(value * 10);
    }
}
