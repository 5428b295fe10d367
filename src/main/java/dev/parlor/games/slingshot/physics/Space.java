package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.level.Block;
import dev.parlor.games.slingshot.level.Form;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.Material;
import dev.parlor.games.slingshot.level.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;
import org.dyn4j.world.WorldCollisionData;
import org.jspecify.annotations.Nullable;

/** Rigid bodies, by id. The only class that knows the physics library. */
final class Space {
    static final int GROUND = -1;

    /** Two bodies that touch, before the solver has parted them. The normal points from the second to the first. */
    record Touch(int first, int second, Pose at, Point normal, double closingSpeed, double reducedMass) {}

    private static final double PX_PER_METRE = 50;
    private static final double DENSITY_SCALE = PX_PER_METRE * PX_PER_METRE / 1_000;
    /** In px/s. Anything slower moves less in a step than a thin plank is thick, and needs no sweep. */
    private static final double SWEPT_SPEED = 450;
    /** Pairs of nearby bodies, summed over steps. It bounds the work of a contrived level, the same on any machine. */
    private static final int WORK_LIMIT = 400_000;

    private static final CategoryFilter PIECES = new CategoryFilter(1, 3);
    private static final CategoryFilter BIRDS = new CategoryFilter(2, 1);

    private final World<Solid> world = new World<>();
    private final Map<Integer, Solid> solids = new LinkedHashMap<>();
    private int work;

    Space(Level level, Scene scene) {
        world.setGravity(0, Constants.TODAY.gravity() / PX_PER_METRE);
        world.setNarrowphaseDetector(new Sat());
        var settings = world.getSettings();
        settings.setStepFrequency(Constants.TODAY.stepMs() / 1_000.0);
        settings.setVelocityConstraintSolverIterations(20);
        settings.setPositionConstraintSolverIterations(8);
        settings.setContinuousDetectionMode(ContinuousDetectionMode.BULLETS_ONLY);
        settings.setMaximumAtRestLinearVelocity(4 / PX_PER_METRE);
        settings.setMaximumAtRestAngularVelocity(Math.toRadians(5));
        settings.setMinimumAtRestTime(0.3);
        var ground = new Block(Material.ROCK, 0, 0, level.width() + 2_000, 400, Optional.empty(), Optional.empty());
        addBlock(GROUND, ground, new Pose(level.width() / 2.0, level.ground() + ground.h() / 2, 0));
        for (Piece piece : scene.pieces()) {
            var pose = new Pose(piece.x(), piece.y(), piece.angle());
            Solid solid = level.hasPigAt(piece.id())
                    ? addBall(piece.id(), level.pig(piece.id()).r(), 0.8, pose)
                    : addBlock(piece.id(), level.blocks().get(piece.id()), pose);
            solid.setAtRest(scene.atRest());
        }
    }

    void addBird(int id, Bird bird, Pose pose, Point velocity) {
        addBall(id, bird.radius, bird.density, pose).getFixture(0).setFilter(BIRDS);
        setVelocity(id, velocity);
    }

    /** Wakes what touched the body, which would otherwise hang in the air. */
    void remove(int id) {
        Solid solid = solid(id);
        world.getInContactBodies(solid, false).forEach(neighbour -> neighbour.setAtRest(false));
        world.removeBody(solid);
        solids.remove(id);
    }

    boolean has(int id) {
        return solids.containsKey(id);
    }

    /** Returns the touches that the next step will resolve. */
    List<Touch> step() {
        for (Solid solid : solids.values()) {
            solid.setBullet(solid.getLinearVelocity().getMagnitude() * PX_PER_METRE > SWEPT_SPEED);
        }
        world.step(1);
        solids.values().forEach(Solid::countTurns);
        var touches = new ArrayList<Touch>();
        world.getCollisionDataIterator().forEachRemaining(pair -> {
            work++;
            if (pair.isManifoldCollision()
                    && (pair.getBody1().isMoving() || pair.getBody2().isMoving())) {
                touches.add(touchOf(pair));
            }
        });
        return touches;
    }

    boolean isAtRest() {
        return solids.values().stream().noneMatch(Solid::isMoving);
    }

    /** Pairs of bodies that touch or overlap as they stand, counted up to this many. */
    long touchingPairs(int most) {
        List<Solid> all = List.copyOf(solids.values());
        var detector = new Sat();
        return IntStream.range(0, all.size())
                .boxed()
                .flatMap(index -> all.subList(0, index).stream()
                        .filter(other -> detector.detect(
                                all.get(index).getFixture(0).getShape(),
                                all.get(index).getTransform(),
                                other.getFixture(0).getShape(),
                                other.getTransform())))
                .limit(most)
                .count();
    }

    boolean isOverworked() {
        return work > WORK_LIMIT;
    }

    Pose pose(int id) {
        Solid solid = solid(id);
        var place = solid.getTransform();
        return new Pose(place.getTranslationX() * PX_PER_METRE, place.getTranslationY() * PX_PER_METRE, solid.degrees);
    }

    double mass(int id) {
        return solid(id).getMass().getMass();
    }

    Point velocity(int id) {
        Vector2 velocity = solid(id).getLinearVelocity();
        return new Point(velocity.x * PX_PER_METRE, velocity.y * PX_PER_METRE);
    }

    void setVelocity(int id, Point velocity) {
        solid(id).setLinearVelocity(velocity.x() / PX_PER_METRE, velocity.y() / PX_PER_METRE);
        solid(id).setAtRest(false);
    }

    /** Adds to the velocity of a body that can move. */
    void kick(int id, double vx, double vy) {
        if (!solid(id).getMass().isInfinite()) {
            Point velocity = velocity(id);
            setVelocity(id, new Point(velocity.x() + vx, velocity.y() + vy));
        }
    }

    private Solid solid(int id) {
        return Objects.requireNonNull(solids.get(id));
    }

    private static Touch touchOf(WorldCollisionData<Solid> pair) {
        Solid first = pair.getBody1();
        Solid second = pair.getBody2();
        Vector2 normal = pair.getManifold().getNormal();
        var points = pair.getManifold().getPoints();
        Vector2 where = points.get(0)
                .getPoint()
                .sum(points.get(points.size() - 1).getPoint())
                .multiply(0.5);
        double closing = second.getLinearVelocity(where)
                .subtract(first.getLinearVelocity(where))
                .dot(normal);
        return new Touch(
                first.id,
                second.id,
                new Pose(where.x * PX_PER_METRE, where.y * PX_PER_METRE, 0),
                new Point(normal.x, normal.y),
                closing * PX_PER_METRE,
                1 / (first.getMass().getInverseMass() + second.getMass().getInverseMass()));
    }

    private Solid addBall(int id, double radius, double density, Pose pose) {
        Solid ball = add(id, Geometry.createCircle(radius / PX_PER_METRE), density, 0.7, MassType.NORMAL, pose);
        // Stands in for rolling resistance, without which a ball never stops.
        ball.setAngularDamping(5);
        return ball;
    }

    private Solid addBlock(int id, Block block, Pose pose) {
        double x = block.w() / 2 / PX_PER_METRE;
        double y = block.h() / 2 / PX_PER_METRE;
        Convex outline = switch (block.form()) {
            case BOX -> Geometry.createRectangle(2 * x, 2 * y);
            case ROUND -> Geometry.createCircle(x);
            case ROOF -> triangle(x, y, 0);
            case RAMP_UP -> triangle(x, y, x);
            case RAMP_DOWN -> triangle(x, y, -x);
        };
        Material material = block.type();
        MassType mass = material == Material.ROCK ? MassType.INFINITE : MassType.NORMAL;
        Solid solid = add(id, outline, material.density, material.friction, mass, pose);
        solid.setAngularDamping(block.form() == Form.ROUND ? 0.8 : 0.1);
        return solid;
    }

    private static Convex triangle(double halfWidth, double halfHeight, double tipX) {
        return Geometry.createTriangle(
                new Vector2(tipX, -halfHeight),
                new Vector2(halfWidth, halfHeight),
                new Vector2(-halfWidth, halfHeight));
    }

    private Solid add(int id, Convex outline, double density, double friction, MassType mass, Pose pose) {
        var solid = new Solid(id, pose.angle());
        BodyFixture fixture = solid.addFixture(outline, density * DENSITY_SCALE, friction, 0.1);
        fixture.setFilter(PIECES);
        solid.setMass(mass);
        solid.getTransform().setRotation(Math.toRadians(pose.angle()));
        solid.translate(pose.x() / PX_PER_METRE, pose.y() / PX_PER_METRE);
        world.addBody(solid);
        solids.put(id, solid);
        return solid;
    }

    private static final class Solid extends Body {
        final int id;
        /** Goes on past a full turn, so that keyframes interpolate. */
        double degrees;

        Solid(int id, double degrees) {
            this.id = id;
            this.degrees = degrees;
        }

        boolean isMoving() {
            return !isAtRest() && !getMass().isInfinite();
        }

        void countTurns() {
            if (isMoving()) {
                degrees += Math.IEEEremainder(Math.toDegrees(getTransform().getRotationAngle()) - degrees, 360);
            }
        }

        /** The library walks hash tables of bodies, so identity hashes would make results differ from run to run. */
        @Override
        public int hashCode() {
            return id;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Solid solid && solid.id == id;
        }
    }
}
