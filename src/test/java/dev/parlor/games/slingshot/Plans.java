package dev.parlor.games.slingshot;

import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.Point;
import dev.parlor.games.slingshot.physics.Aim;
import dev.parlor.games.slingshot.physics.Constants;
import dev.parlor.games.slingshot.physics.Playout;
import dev.parlor.games.slingshot.physics.Scene;
import dev.parlor.games.slingshot.physics.Shot;
import dev.parlor.platform.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The winning shots that {@link ShotSearch} found, one file a level. */
public final class Plans {
    /** How an unsteady hand misses each pull, in pixels. A tap is also a step early or late. */
    static final List<Point> SLIPS = List.of(
            new Point(0, 0),
            new Point(1, 1),
            new Point(-1, -1),
            new Point(1, -1),
            new Point(-1, 1),
            new Point(0, 1),
            new Point(0, -1),
            new Point(2, 0),
            new Point(-2, 0));

    /** So many of the slips must win for the search to accept a plan. */
    static final int MARGIN = 6;

    private static final Path FOLDER = Path.of("src/test/resources/slingshot-plans");

    public record Move(List<Integer> pull, Optional<Integer> tapMs) {
        Aim aim() {
            Aim aim = Aim.of(pull.get(0), pull.get(1));
            return tapMs.map(aim::tappedAt).orElse(aim);
        }
    }

    public record Plan(List<Move> shots) {
        static Plan of(List<Aim> aims) {
            return new Plan(aims.stream()
                    .map(aim -> new Move(
                            List.of((int) aim.pullX(), (int) aim.pullY()),
                            aim.tapMs().stream().boxed().findFirst()))
                    .toList());
        }

        /** The final scores of the slips that win. */
        List<Integer> unsteadyWins(Level level, Scene start) {
            return IntStream.range(0, SLIPS.size())
                    .flatMap(slip -> score(level, start, slip).stream())
                    .boxed()
                    .toList();
        }

        /** Empty unless the plan wins with this slip. */
        OptionalInt score(Level level, Scene start, int slip) {
            Scene scene = start;
            int score = 0;
            int birdsLeft = level.birds().size();
            for (Move move : shots) {
                Playout playout = Shot.play(level, scene, birdsLeft--, slipped(move.aim(), slip));
                scene = playout.scene();
                score += playout.points();
                if (scene.pigs().isEmpty()) {
                    return OptionalInt.of(score + Verdicts.bonus(level, birdsLeft));
                }
            }
            return OptionalInt.empty();
        }
    }

    private Plans() {}

    static Aim slipped(Aim aim, int slip) {
        Point by = SLIPS.get(slip);
        Aim moved = Aim.of(aim.pullX() + by.x(), aim.pullY() + by.y());
        int lateMs = (int) Math.signum(by.x()) * Constants.TODAY.stepMs();
        return aim.tapMs().isPresent() ? moved.tappedAt(aim.tapMs().getAsInt() + lateMs) : moved;
    }

    public static Plan of(int level) {
        return Json.MAPPER.readValue(file(level), Plan.class);
    }

    static void store(int level, Plan plan) throws IOException {
        Files.createDirectories(FOLDER);
        Files.writeString(file(level), Json.write(plan) + "\n");
    }

    private static Path file(int level) {
        return FOLDER.resolve("%02d.json".formatted(level));
    }
}
