package dev.parlor.games.slingshot;

import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.level.Gust;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.physics.Aim;
import dev.parlor.games.slingshot.physics.Constants;
import dev.parlor.games.slingshot.physics.Piece;
import dev.parlor.games.slingshot.physics.Scene;
import dev.parlor.games.slingshot.physics.Shot;
import java.util.List;
import java.util.random.RandomGenerator;

/** Proposes shots whose free flight passes through a piece, so that a search wastes few simulations on misses. */
final class ShotPlanner {
    private static final Constants RULES = Constants.TODAY;
    private static final int TRIES = 4_000;
    private static final int NEAR_PX = 25;

    private ShotPlanner() {}

    static Aim somewhereUseful(Level level, Scene scene, Bird bird, RandomGenerator random) {
        List<Piece> targets = random.nextBoolean()
                ? scene.pigs()
                : scene.pieces().stream().filter(piece -> piece.maxHp() > 0).toList();
        Piece target = targets.get(random.nextInt(targets.size()));
        Aim aim = randomAim(bird, random);
        for (int attempt = 0; attempt < TRIES && !passes(level, bird, aim, target); attempt++) {
            aim = randomAim(bird, random);
        }
        return aim;
    }

    /** What a search makes small: a pig counts for more than any harm done to it. */
    static double healthOfPigs(Scene scene) {
        return scene.pigs().stream()
                .mapToDouble(pig -> 1 + 0.5 * pig.hp() / pig.maxHp())
                .sum();
    }

    private static Aim randomAim(Bird bird, RandomGenerator random) {
        double angle = Math.toRadians(random.nextDouble(-10, 80));
        double length = Math.min(RULES.maxPull() - 1, random.nextDouble(90, 170));
        Aim aim = Aim.of(Math.rint(-length * Math.cos(angle)), Math.rint(length * Math.sin(angle)));
        return bird.hasPower() && bird != Bird.BOMB && random.nextInt(8) > 0
                ? aim.tappedAt(random.nextInt(200, 1_800))
                : aim;
    }

    /** Flies the bird as the protocol page tells a client to. */
    private static boolean passes(Level level, Bird bird, Aim aim, Piece target) {
        double dt = RULES.stepMs() / 1_000.0;
        double kept = level.speedKeptOver(dt);
        double x = level.sling().x();
        double y = level.sling().y();
        double vx = aim.velocity().x();
        double vy = aim.velocity().y();
        int tapMs = aim.tapMs().isPresent() ? Shot.stepAtOrBefore(aim.tapMs().getAsInt()) : -1;
        for (int ms = 0; y < level.ground() && ms < 5_000; ms += RULES.stepMs()) {
            if (ms == tapMs && bird == Bird.HAMMER) {
                vx *= RULES.diveDrift();
                vy = RULES.diveSpeed();
            } else if (ms == tapMs && bird == Bird.DART) {
                double boost = RULES.dartSpeed() / Math.hypot(vx, vy);
                vx *= boost;
                vy *= boost;
            }
            for (Gust gust : level.gusts()) {
                vx += gust.contains(x, y) ? gust.ax() * dt : 0;
                vy += gust.contains(x, y) ? gust.ay() * dt : 0;
            }
            vx = (vx + level.wind() * dt) * kept;
            vy = vy * kept + RULES.gravity() * dt;
            x += vx * dt;
            y += vy * dt;
            if (Math.abs(x - target.x()) < NEAR_PX && Math.abs(y - target.y()) < NEAR_PX) {
                return ms > tapMs + 100;
            }
        }
        return false;
    }
}
