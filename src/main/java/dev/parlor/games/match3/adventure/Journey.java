package dev.parlor.games.match3.adventure;

import dev.parlor.engine.progress.Progress;
import dev.parlor.games.match3.model.Booster;
import dev.parlor.games.match3.model.Companion;
import dev.parlor.games.match3.model.Stock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A player's way through the adventure, read from their counters. Unlocks follow from stars, and boosters from stars and gifts. */
public record Journey(List<Level> levels, Progress progress) {
    private static final int STARS_A_BOOSTER = 4;
    private static final List<Booster> BOOSTER_CYCLE = List.of(Booster.values());

    /** The booster that comes next, and the total of stars that earns it. */
    public record Reward(Booster booster, int stars) {}

    public static String scoreCounter(int level) {
        return "score." + level;
    }

    public static String spentCounter(Booster booster) {
        return switch (booster) {
            case HAMMER -> "spent.hammer";
            case SHUFFLE -> "spent.shuffle";
            case EXTRA_MOVES -> "spent.extra-moves";
        };
    }

    public int stars(int level) {
        return (int) progress.get(Progress.starsCounter(level));
    }

    public long bestScore(int level) {
        return progress.get(scoreCounter(level));
    }

    public int totalStars() {
        return IntStream.rangeClosed(1, levels.size()).map(this::stars).sum();
    }

    public boolean isUnlocked(int level) {
        return level == 1 || stars(level - 1) > 0;
    }

    public boolean hasMet(Companion companion) {
        return stars(companion.joinsAfterLevel()) > 0;
    }

    public Optional<Companion> newestCompanion() {
        return Stream.of(Companion.values())
                .filter(this::hasMet)
                .max(Comparator.comparingInt(Companion::joinsAfterLevel));
    }

    public List<Stock> boosters() {
        int rewards = totalStars() / STARS_A_BOOSTER;
        int kinds = BOOSTER_CYCLE.size();
        var stocks = new ArrayList<Stock>();
        for (int place = 0; place < kinds; place++) {
            Booster booster = BOOSTER_CYCLE.get(place);
            int earned = rewards / kinds + (place < rewards % kinds ? 1 : 0) + Gifts.earned(progress, booster);
            stocks.add(new Stock(booster, (int) Math.max(0, earned - progress.get(spentCounter(booster))), earned));
        }
        return List.copyOf(stocks);
    }

    /** Empty once the levels hold too few stars for another. */
    public Optional<Reward> nextReward() {
        int rewards = totalStars() / STARS_A_BOOSTER;
        int needed = (rewards + 1) * STARS_A_BOOSTER;
        int available =
                levels.stream().mapToInt(level -> level.starScores().size()).sum();
        return needed > available
                ? Optional.empty()
                : Optional.of(new Reward(BOOSTER_CYCLE.get(rewards % BOOSTER_CYCLE.size()), needed));
    }
}
