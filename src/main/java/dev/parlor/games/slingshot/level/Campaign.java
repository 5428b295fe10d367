package dev.parlor.games.slingshot.level;

import dev.parlor.engine.LevelFiles;
import dev.parlor.engine.progress.Progress;
import java.util.List;
import java.util.stream.IntStream;

/** The built-in levels, numbered from 1, and a player's way through them. */
public record Campaign(List<Level> levels) {
    private static final int LEVELS_IN_WORLD = 8;

    public record Stop(
            int level,
            String name,
            int world,
            Level.Scenery background,
            List<Bird> birds,
            boolean unlocked,
            int stars,
            long best) {}

    /** The campaign map. {@code next} is the first level not yet won, or else the last. */
    public record Overview(int next, int stars, long total, List<Stop> levels) {}

    public static Campaign read(LevelFiles files) {
        return new Campaign(files.read("slingshot", Level.class, LevelLimits::check));
    }

    public static String bestCounter(int number) {
        return "best." + number;
    }

    public boolean has(int number) {
        return number >= 1 && number <= levels.size();
    }

    public Level level(int number) {
        return levels.get(number - 1);
    }

    public boolean isUnlocked(int number, Progress progress) {
        return number == 1 || progress.get(Progress.starsCounter(number - 1)) > 0;
    }

    public Overview overview(Progress progress) {
        List<Stop> stops = IntStream.rangeClosed(1, levels.size())
                .mapToObj(number -> stop(number, progress))
                .toList();
        int next = stops.stream()
                .filter(stop -> stop.stars() == 0)
                .findFirst()
                .map(Stop::level)
                .orElse(levels.size());
        return new Overview(
                next,
                stops.stream().mapToInt(Stop::stars).sum(),
                stops.stream().mapToLong(Stop::best).sum(),
                stops);
    }

    private Stop stop(int number, Progress progress) {
        Level level = level(number);
        return new Stop(
                number,
                level.name(),
                (number - 1) / LEVELS_IN_WORLD + 1,
                level.background(),
                level.birds(),
                isUnlocked(number, progress),
                (int) progress.get(Progress.starsCounter(number)),
                progress.get(bestCounter(number)));
    }
}
