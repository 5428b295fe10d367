package dev.parlor.games.slingshot;

import dev.parlor.games.slingshot.Plans.Plan;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.LevelLimits;
import dev.parlor.games.slingshot.physics.Aim;
import dev.parlor.games.slingshot.physics.Playout;
import dev.parlor.games.slingshot.physics.Scene;
import dev.parlor.games.slingshot.physics.Settling;
import dev.parlor.games.slingshot.physics.Shot;
import dev.parlor.platform.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Finds winning shots for campaign levels, and sets their stars. Arguments: the levels' numbers, or none for all. Run
 * it from the project's root; it rewrites the level files and the plans that the tests replay.
 */
public final class ShotSearch {
    private static final Path LEVELS = Path.of("src/main/resources/levels/slingshot");
    private static final int SHORTLIST = 4;

    private record Trial(Aim aim, Playout playout, double merit) {}

    private final Level level;
    private final Scene start;
    private final Random random;
    private final List<Integer> winningScores = new ArrayList<>();

    private ShotSearch(Level level) {
        this.level = level;
        start = Settling.of(level);
        random = new Random(level.name().hashCode());
    }

    public static void main(String[] numbers) throws IOException {
        List<Path> files;
        try (Stream<Path> listed = Files.list(LEVELS)) {
            files = listed.sorted().toList();
        }
        for (int number = 1; number <= files.size(); number++) {
            if (numbers.length == 0 || List.of(numbers).contains(Integer.toString(number))) {
                tune(number, files.get(number - 1));
            }
        }
    }

    private static void tune(int number, Path file) throws IOException {
        String text = Files.readString(file);
        var search = new ShotSearch(LevelLimits.check(Json.MAPPER.readValue(text, Level.class)));
        Optional<Plan> found = search.sturdiestPlan();
        if (found.isEmpty()) {
            System.out.printf("%2d %s: no win with a margin%n", number, search.level.name());
            return;
        }
        List<Integer> stars = search.stars();
        Files.writeString(file, text.replaceFirst("\"stars\": \\[.*?]", "\"stars\": " + stars));
        Plans.store(number, found.get());
        System.out.printf(
                "%2d %s: %d of %d birds, %d of %d unsteady replays win, stars %s%n",
                number,
                search.level.name(),
                found.get().shots().size(),
                search.level.birds().size(),
                search.winningScores.size(),
                Plans.SLIPS.size(),
                stars);
    }

    /** Three stars take the median score of the plan's unsteady wins, and two take six tenths of that. */
    private List<Integer> stars() {
        Collections.sort(winningScores);
        int median = winningScores.get(winningScores.size() / 2);
        return List.of(median * 6 / 10 / 500 * 500, median / 500 * 500);
    }

    private Optional<Plan> sturdiestPlan() {
        for (int samples : List.of(30, 60, 120)) {
            Plan plan = greedyPlan(samples);
            List<Integer> scores = plan.unsteadyWins(level, start);
            if (scores.size() >= Plans.MARGIN) {
                winningScores.addAll(scores);
                return Optional.of(plan);
            }
        }
        return Optional.empty();
    }

    /** Goes on until every unsteady replay has won or the birds are gone, so a plan holds its own spare shots. */
    private Plan greedyPlan(int samples) {
        var shots = new ArrayList<Aim>();
        List<Scene> scenes = Collections.nCopies(Plans.SLIPS.size(), start);
        for (int birdsLeft = level.birds().size(); birdsLeft > 0; birdsLeft--) {
            List<Scene> open =
                    scenes.stream().filter(scene -> !scene.pigs().isEmpty()).toList();
            if (scenes.size() - open.size() > Plans.MARGIN) {
                break;
            }
            Aim aim = bestShot(open, birdsLeft, samples);
            shots.add(aim);
            var next = new ArrayList<Scene>();
            for (int slip = 0; slip < scenes.size(); slip++) {
                Scene scene = scenes.get(slip);
                next.add(
                        scene.pigs().isEmpty()
                                ? scene
                                : Shot.play(level, scene, birdsLeft, Plans.slipped(aim, slip))
                                        .scene());
            }
            scenes = next;
        }
        return Plan.of(shots);
    }

    private Aim bestShot(List<Scene> scenes, int birdsLeft, int samples) {
        var trials = new ArrayList<Trial>();
        for (int sample = 0; sample < samples; sample++) {
            Scene scene = scenes.get(sample % scenes.size());
            Aim aim = ShotPlanner.somewhereUseful(level, scene, Shot.nextBird(level, birdsLeft), random);
            Playout playout = Shot.play(level, scene, birdsLeft, aim);
            trials.add(new Trial(aim, playout, merit(scene, playout)));
        }
        trials.sort(Comparator.comparingDouble(Trial::merit).reversed());
        return trials.stream()
                .limit(SHORTLIST)
                .map(trial -> new Trial(trial.aim(), trial.playout(), unsteadyMerit(scenes, birdsLeft, trial.aim())))
                .max(Comparator.comparingDouble(Trial::merit))
                .orElseThrow()
                .aim();
    }

    private double unsteadyMerit(List<Scene> scenes, int birdsLeft, Aim aim) {
        double sum = 0;
        for (int slip = 1; slip <= 3; slip++) {
            Scene scene = scenes.get(slip % scenes.size());
            sum += merit(scene, Shot.play(level, scene, birdsLeft, Plans.slipped(aim, slip)));
        }
        return sum;
    }

    private static double merit(Scene before, Playout playout) {
        return ShotPlanner.healthOfPigs(before)
                - ShotPlanner.healthOfPigs(playout.scene())
                + playout.points() / 500_000.0;
    }
}
