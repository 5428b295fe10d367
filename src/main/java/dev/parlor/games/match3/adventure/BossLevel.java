package dev.parlor.games.match3.adventure;

import static dev.parlor.games.match3.adventure.Checks.require;

import dev.parlor.games.match3.model.Boss;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import java.util.List;
import java.util.Optional;

/** A boss fight, as its file has it. */
public record BossLevel(
        int island,
        Boss.Power id,
        int health,
        int every,
        int colours,
        int moves,
        List<Integer> starScores,
        List<String> board) {

    public static String starsCounter(int island) {
        return "boss.stars." + island;
    }

    public static String scoreCounter(int island) {
        return "boss.score." + island;
    }

    BossLevel checked(int place) {
        require(island == place, "island must be " + place + ", the file's place by name");
        require(health > 1, "health must be above 1");
        require(every > 0, "every must be above 0");
        Checks.colours(colours);
        Checks.moves(moves);
        Checks.starScores(starScores);
        Checks.dealable(plan(), colours);
        return this;
    }

    public int opensAfterLevel() {
        return island * Level.LEVELS_AN_ISLAND;
    }

    public Boss boss() {
        return new Boss(island, id, every);
    }

    public Goal goal() {
        return new Goal(Goal.Kind.BOSS, Optional.empty(), health);
    }

    public Grid plan() {
        return Drawing.read(board);
    }
}
