package dev.parlor.games.match3;

import dev.parlor.engine.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures levels and bosses with the bot, or tunes their moves and star scores. See {@code docs/games/match3-levels.md}. */
public final class Balance {
    private static final Path LEVEL_FOLDER = Path.of("src/main/resources/levels/match3");
    private static final int MOVES_TO_TRY = 60;
    private static final int TWO_STAR_PERCENTILE = 35;
    private static final int THREE_STAR_PERCENTILE = 80;
    /** Measuring uses other seeds than tuning, or it would only find what tuning fitted. */
    private static final long FIRST_TUNING_SEED = 1_000_000;

    private Balance() {}

    /** Arguments: {@code measure} or {@code tune}, the games to play of each, and names of courses if not all are wanted. */
    public static void main(String[] args) throws IOException {
        if (args.length < 2 || !List.of("measure", "tune").contains(args[0])) {
            throw new IllegalArgumentException("usage: Balance measure|tune GAMES [LEVEL | boss-ISLAND]...");
        }
        int games = Integer.parseInt(args[1]);
        List<Course> chosen = Stream.of(args)
                .skip(2)
                .map(name -> Course.all().stream()
                        .filter(course -> course.name().equals(name))
                        .findAny()
                        .orElseThrow(() -> new IllegalArgumentException("there is no level or boss " + name)))
                .toList();
        for (Course course : chosen.isEmpty() ? Course.all() : chosen) {
            if (args[0].equals("tune")) {
                tune(course, games);
            } else {
                measure(course, games);
            }
        }
        if (chosen.isEmpty()) {
            for (Mode mode : List.of(Modes.CLASSIC, Modes.TIMED)) {
                Trials trials = Trials.of(seed -> Table.open(mode, seed), 0, games);
                System.out.println(mode.name() + ": second and third star at " + upperStars(trials));
            }
        }
    }

    private static void measure(Course course, int games) {
        Trials trials = course.play(course.moves(), 0, games);
        System.out.printf(
                Locale.ROOT,
                "%-30s %2d moves  aim %2d%%  won %3.0f%%  median winning score %d%n",
                course.file(),
                course.moves(),
                course.aim(),
                trials.winPercent(),
                trials.winningScore(50));
    }

    /** The bot ignores how many moves are left, so one set of long games gives the win rate of every shorter limit. */
    private static void tune(Course course, int games) throws IOException {
        Trials unhurried = course.play(MOVES_TO_TRY, FIRST_TUNING_SEED, games);
        if (unhurried.winPercent() < course.aim()) {
            System.out.println(course.file() + " is too hard to tune, and stays as it is");
            return;
        }
        int lent = course.withMoves().apply(1).apply(0L).run.movesLeft().orElseThrow() - 1;
        int moves = IntStream.rangeClosed(1, MOVES_TO_TRY)
                .boxed()
                .min(Comparator.comparingDouble(
                        limit -> Math.abs(unhurried.winPercentWithin(limit + lent) - course.aim())))
                .orElseThrow();
        Trials tuned = course.play(moves, FIRST_TUNING_SEED, games);
        var stars = new ArrayList<>(upperStars(tuned));
        stars.add(0, course.scoreGoal().orElseGet(() -> hundreds(tuned.winningScore(0))));
        Path file = LEVEL_FOLDER.resolve(course.file());
        Files.writeString(
                file,
                Files.readString(file)
                        .replaceFirst("\"moves\": \\d+", "\"moves\": " + moves)
                        .replaceFirst("\"starScores\": \\[.*]", "\"starScores\": " + stars));
        System.out.printf(
                Locale.ROOT, "%s: %d moves, won %.0f%%, stars %s%n", course.file(), moves, tuned.winPercent(), stars);
    }

    private static List<Long> upperStars(Trials trials) {
        return List.of(
                hundreds(trials.winningScore(TWO_STAR_PERCENTILE)),
                hundreds(trials.winningScore(THREE_STAR_PERCENTILE)));
    }

    private static long hundreds(long score) {
        return score / 100 * 100;
    }
}
