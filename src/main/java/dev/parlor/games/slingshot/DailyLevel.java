package dev.parlor.games.slingshot;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.daily.DailyDealer;
import dev.parlor.engine.events.Event;
import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.level.Campaign;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.physics.Aim;
import dev.parlor.games.slingshot.physics.Playout;
import dev.parlor.games.slingshot.physics.Scene;
import dev.parlor.games.slingshot.physics.Settling;
import dev.parlor.games.slingshot.physics.Shot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A campaign level's buildings, with birds and a wind of the day's own. A draw stands only once a search has won it
 * without tapping, and it then gets a bird more than the search needed.
 */
record DailyLevel(Campaign campaign) implements DailyDealer<DailyLevel.Deal> {
    private static final List<Bird> KINDS = List.of(Bird.values());
    private static final int FEWEST_BIRDS = 3;
    private static final int MOST_SHOTS = 5;
    private static final int TRIALS_A_SHOT = 10;
    private static final int WIND_STEP = 20;
    private static final int MOST_WIND_STEPS = 7;
    private static final int STAR_STEP = 500;

    /** The proof is the pulls that win. No client is ever sent it. */
    record Deal(Level level, List<List<Double>> proof) {}

    private record Trial(Aim aim, Playout playout) {}

    @Override
    public Class<Deal> dealType() {
        return Deal.class;
    }

    /** Each failure halves the choice towards the first levels, which are small and easy, so that the search ends soon. */
    @Override
    public Deal draw(Seed seed) {
        RandomGenerator random = seed.stream(0);
        for (int choice = campaign.levels().size(); ; choice = (choice + 1) / 2) {
            Level buildings = campaign.level(1 + random.nextInt(choice));
            int wind = WIND_STEP * random.nextInt(1, MOST_WIND_STEPS + 1) * (random.nextBoolean() ? 1 : -1);
            List<Bird> birds = Stream.generate(() -> KINDS.get(random.nextInt(KINDS.size())))
                    .limit(MOST_SHOTS + 1)
                    .toList();
            Optional<Deal> won = search(varied(buildings, wind, birds, List.of()), random);
            if (won.isPresent()) {
                return won.get();
            }
        }
    }

    @Override
    public long par() {
        return 80_000;
    }

    @Override
    public Decision open(Deal deal, boolean isPractice, Context context) {
        return Modes.stage(deal.level(), Optional.empty(), Optional.empty());
    }

    /** With one attempt a day, most players would otherwise not be on the board. */
    @Override
    public boolean ranksLosses() {
        return true;
    }

    private static Optional<Deal> search(Level level, RandomGenerator random) {
        var pulls = new ArrayList<List<Double>>();
        Scene scene = Settling.of(level);
        while (!scene.pigs().isEmpty() && pulls.size() < MOST_SHOTS) {
            Trial best = bestShot(level, scene, level.birds().size() - pulls.size(), random);
            pulls.add(List.of(best.aim().pullX(), best.aim().pullY()));
            scene = best.playout().scene();
        }
        if (!scene.pigs().isEmpty()) {
            return Optional.empty();
        }
        List<Bird> birds = level.birds().subList(0, Math.max(FEWEST_BIRDS, pulls.size() + 1));
        return scoreOfWin(varied(level, level.wind(), birds, List.of()), pulls)
                .map(score -> List.of(score * 6 / 10 / STAR_STEP * STAR_STEP, score / STAR_STEP * STAR_STEP))
                .map(stars -> new Deal(varied(level, level.wind(), birds, stars), List.copyOf(pulls)));
    }

    private static Trial bestShot(Level level, Scene scene, int birdsLeft, RandomGenerator random) {
        // The gunner plans no tap for a plain bird, and untapped all birds fly alike.
        return Stream.generate(() -> ShotPlanner.somewhereUseful(level, scene, Bird.PLAIN, random))
                .limit(TRIALS_A_SHOT)
                .map(aim -> new Trial(aim, Shot.play(level, scene, birdsLeft, aim)))
                .min(Comparator.comparingDouble((Trial trial) ->
                                ShotPlanner.healthOfPigs(trial.playout().scene()))
                        .thenComparingInt(trial -> -trial.playout().points()))
                .orElseThrow();
    }

    /** Plays the pulls by the rules that a room applies. */
    private static Optional<Integer> scoreOfWin(Level level, List<List<Double>> pulls) {
        if (!(Modes.stage(level, Optional.empty(), Optional.empty()) instanceof Decision.Accepted staged)) {
            return Optional.empty();
        }
        Attempt attempt = Attempt.start((SlingshotEvent.Staged) staged.events().get(0));
        for (List<Double> pull : pulls) {
            for (Event event : ((Decision.Accepted) Shooting.launch(attempt, pull, 0)).events()) {
                attempt = attempt.after(event);
            }
            if (attempt.airborne().isPresent()) {
                attempt = attempt.after(attempt.airborne().get().untapped());
            }
        }
        return attempt.isWon() ? Optional.of(attempt.score()) : Optional.empty();
    }

    private static Level varied(Level level, int wind, List<Bird> birds, List<Integer> stars) {
        return new Level(
                level.name(),
                level.background(),
                level.width(),
                level.ground(),
                level.sling(),
                wind,
                level.air_resistance(),
                level.gusts(),
                List.copyOf(birds),
                level.score_target(),
                stars,
                level.blocks(),
                level.pigs());
    }
}
