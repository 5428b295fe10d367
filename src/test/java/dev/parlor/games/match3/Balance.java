package dev.parlor.games.match3;

import dev.parlor.engine.Mode;
import dev.parlor.games.match3.adventure.Level;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the levels with the bot, or tunes their moves and star scores. See {@code docs/games/match3-levels.md}. */
public final class Balance {
    /** The win rate that each level aims at, in percent: a row a chapter, falling, with rests between the climbs. */
    static final List<Integer> TARGETS = List.of(
            97, 95, 93, 90, 92, 85, 88, 76, 90, 68, 90, 78, 82, 66, 74, 86, 62, 80, 64, 52, 82, 64, 56, 70, 54, 80, 50,
            62, 56, 42, 72, 50, 58, 42, 52, 70, 38, 46, 56, 30);

    private static final Path LEVEL_FOLDER = Path.of("src/main/resources/levels/match3");
    private static final int MOVES_TO_TRY = 60;
    private static final int TWO_STAR_PERCENTILE = 35;
    private static final int THREE_STAR_PERCENTILE = 80;
    /** Measuring uses other seeds than tuning, or it would only find what tuning fitted. */
    private static final long FIRST_TUNING_SEED = 1_000_000;

    private Balance() {}

    /** Arguments: {@code measure} or {@code tune}, the games a level, and level numbers if not all are wanted. */
    public static void main(String[] args) throws IOException {
        if (args.length < 2 || !List.of("measure", "tune").contains(args[0])) {
            throw new IllegalArgumentException("usage: Balance measure|tune GAMES [LEVEL...]");
        }
        int games = Integer.parseInt(args[1]);
        List<Level> chosen = Stream.of(args)
                .skip(2)
                .map(number -> Table.LEVELS.get(Integer.parseInt(number) - 1))
                .toList();
        for (Level level : chosen.isEmpty() ? Table.LEVELS : chosen) {
            if (args[0].equals("tune")) {
                tune(level, games);
            } else {
                measure(level, games);
            }
        }
        if (chosen.isEmpty()) {
            for (Mode mode : List.of(Modes.CLASSIC, Modes.TIMED)) {
                Trials trials = Trials.of(seed -> Table.open(mode, seed), 0, games);
                System.out.println(mode.name() + ": second and third star at " + upperStars(trials));
            }
        }
    }

    private static void measure(Level level, int games) {
        Stage stage = level.stage();
        Trials trials = Trials.ofLevel(Table.GAME, stage.number(), 0, games);
        System.out.printf(
                Locale.ROOT,
                "%2d %-22s %2d moves  aim %2d%%  won %3.0f%%  median winning score %d%n",
                stage.number(),
                stage.id(),
                level.moves(),
                TARGETS.get(stage.number() - 1),
                trials.winPercent(),
                trials.winningScore(50));
    }

    /** The bot ignores how many moves are left, so one set of long games gives the win rate of every shorter limit. */
    private static void tune(Level level, int games) throws IOException {
        int number = level.stage().number();
        Trials unhurried = Trials.ofLevel(withMoves(level, MOVES_TO_TRY), number, FIRST_TUNING_SEED, games);
        if (unhurried.winPercent() < TARGETS.get(number - 1)) {
            System.out.println("level " + number + " is too hard to tune, and stays as it is");
            return;
        }
        int lent = Table.level(Table.GAME, number, 0).run.movesLeft().orElseThrow() - level.moves();
        int moves = IntStream.rangeClosed(1, MOVES_TO_TRY)
                .boxed()
                .min(Comparator.comparingDouble(
                        limit -> Math.abs(unhurried.winPercentWithin(limit + lent) - TARGETS.get(number - 1))))
                .orElseThrow();
        Trials tuned = Trials.ofLevel(withMoves(level, moves), number, FIRST_TUNING_SEED, games);
        var stars = new ArrayList<>(upperStars(tuned));
        stars.add(
                0,
                level.goals().stream()
                        .filter(goal -> goal.kind() == Goal.Kind.SCORE)
                        .map(goal -> (long) goal.count())
                        .findFirst()
                        .orElseGet(() -> hundreds(tuned.winningScore(0))));
        Path file = LEVEL_FOLDER.resolve(
                String.format(Locale.ROOT, "%02d-%s.json", number, level.stage().id()));
        Files.writeString(
                file,
                Files.readString(file)
                        .replaceFirst("\"moves\": \\d+", "\"moves\": " + moves)
                        .replaceFirst("\"starScores\": \\[.*]", "\"starScores\": " + stars));
        System.out.printf(
                Locale.ROOT,
                "%s: %d moves, won %.0f%%, stars %s%n",
                file.getFileName(),
                moves,
                tuned.winPercent(),
                stars);
    }

    private static List<Long> upperStars(Trials trials) {
        return List.of(
                hundreds(trials.winningScore(TWO_STAR_PERCENTILE)),
                hundreds(trials.winningScore(THREE_STAR_PERCENTILE)));
    }

    private static long hundreds(long score) {
        return score / 100 * 100;
    }

    private static Match3 withMoves(Level level, int moves) {
        var levels = new ArrayList<>(Table.LEVELS);
        levels.set(
                level.stage().number() - 1,
                new Level(level.stage(), level.colours(), moves, level.goals(), level.starScores(), level.plan()));
        return new Match3(levels);
    }
}
