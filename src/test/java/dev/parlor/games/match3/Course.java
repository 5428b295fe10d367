package dev.parlor.games.match3;

import dev.parlor.games.match3.adventure.BossLevel;
import dev.parlor.games.match3.adventure.Level;
import dev.parlor.games.match3.adventure.Quests;
import dev.parlor.games.match3.model.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A level or a boss fight, as the bot is to play it.
 *
 * @param name a level's number, or {@code boss-1} to {@code boss-4}
 * @param file within the game's folder of levels
 * @param aim the win rate that it should have, in percent
 * @param withMoves given a limit of moves, opens it for a seed
 */
record Course(
        String name,
        String file,
        int aim,
        int moves,
        Optional<Long> scoreGoal,
        IntFunction<Function<Long, Table>> withMoves) {
    /** A row a chapter, falling, with rests between the climbs. */
    private static final List<Integer> LEVEL_AIMS = List.of(
            97, 95, 93, 90, 92, 85, 88, 76, 90, 68, 90, 78, 82, 66, 74, 86, 62, 80, 64, 52, 82, 64, 56, 70, 54, 80, 50,
            62, 56, 42, 72, 50, 58, 42, 52, 70, 38, 46, 56, 30);

    private static final List<Integer> BOSS_AIMS = List.of(70, 58, 48, 38);

    static List<Course> all() {
        return Stream.concat(
                        Table.LEVELS.stream().map(Course::of),
                        Table.QUESTS.bosses().stream().map(Course::of))
                .toList();
    }

    private static Course of(Level level) {
        int number = level.stage().number();
        return new Course(
                Integer.toString(number),
                String.format(Locale.ROOT, "%02d-%s.json", number, level.stage().id()),
                LEVEL_AIMS.get(number - 1),
                level.moves(),
                level.goals().stream()
                        .filter(goal -> goal.kind() == Goal.Kind.SCORE)
                        .map(goal -> (long) goal.count())
                        .findFirst(),
                moves -> {
                    var levels = new ArrayList<>(Table.LEVELS);
                    levels.set(
                            number - 1,
                            new Level(
                                    level.stage(),
                                    level.colours(),
                                    moves,
                                    level.goals(),
                                    level.starScores(),
                                    level.plan()));
                    var game = new Match3(levels, Table.QUESTS);
                    return seed -> Table.level(game, number, seed);
                });
    }

    private static Course of(BossLevel boss) {
        int island = boss.island();
        return new Course(
                "boss-" + island,
                String.format(
                        Locale.ROOT,
                        "bosses/%02d-%s.json",
                        island,
                        boss.id().name().toLowerCase(Locale.ROOT)),
                BOSS_AIMS.get(island - 1),
                boss.moves(),
                Optional.empty(),
                moves -> {
                    var bosses = new ArrayList<>(Table.QUESTS.bosses());
                    bosses.set(
                            island - 1,
                            new BossLevel(
                                    island,
                                    boss.id(),
                                    boss.health(),
                                    boss.every(),
                                    boss.colours(),
                                    moves,
                                    boss.starScores(),
                                    boss.board()));
                    var game = new Match3(Table.LEVELS, new Quests(bosses, List.of()));
                    return seed -> Table.boss(game, island, seed);
                });
    }

    Trials play(int limit, long firstSeed, int games) {
        return Trials.of(withMoves.apply(limit), firstSeed, games);
    }

    @Override
    public String toString() {
        return file;
    }
}
