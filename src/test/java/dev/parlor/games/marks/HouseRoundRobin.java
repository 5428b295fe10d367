package dev.parlor.games.marks;

import dev.parlor.engine.HouseOpponent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Plays every house opponent of a game against every other, writes the results to {@link #FOLDER}, and prints the ratings that they give. Its
 * arguments are the games a pair, and then the games' names. Run it from the project's root.
 */
public final class HouseRoundRobin {
    static final Path FOLDER = Path.of("src/test/resources/house");
    private static final int MEAN = 1_500;

    private HouseRoundRobin() {}

    public static void main(String[] arguments) throws IOException {
        Files.createDirectories(FOLDER);
        for (MarkGame<?> game : ComputersTest.GAMES) {
            if (List.of(arguments).contains(game.name())) {
                Files.write(fileOf(game), play(game, Integer.parseInt(arguments[0])));
                System.out.println(game.name() + " " + ratingsOf(game));
            }
        }
    }

    /** Sides swap after each game. Games are seeded and time is never up, so the results are the same on any machine. */
    private static <M extends Marks<M>> List<String> play(MarkGame<M> game, int games) {
        var referee = new Referee<>(game);
        List<String> names = namesIn(game);
        var lines = new ArrayList<>(List.of("player\topponent\twon\tdrawn\tlost"));
        for (String player : names) {
            for (String opponent : names.subList(0, names.indexOf(player))) {
                int[] byHalfPoints = new int[3];
                for (int round = 0; round < games; round++) {
                    var random = new SplittableRandom((long) lines.size() * games + round);
                    byHalfPoints[
                            (int) (2
                                    * referee.points(
                                            referee.house(player, random),
                                            round % 2,
                                            referee.house(opponent, random)))]++;
                }
                lines.add("%s\t%s\t%d\t%d\t%d"
                        .formatted(player, opponent, byHalfPoints[2], byHalfPoints[1], byHalfPoints[0]));
            }
        }
        return lines;
    }

    /** Those at which each would expect the points that it took, to the nearest ten. One draw is added to each pair, so that a clean sweep has a rating. */
    static List<Integer> ratingsOf(MarkGame<?> game) throws IOException {
        List<String> names = namesIn(game);
        List<String[]> pairs = Files.readAllLines(fileOf(game)).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
        double[] ratings = new double[names.size()];
        for (int pass = 0; pass < 20_000; pass++) {
            for (String[] pair : pairs) {
                int player = names.indexOf(pair[0]);
                int opponent = names.indexOf(pair[1]);
                double won = Integer.parseInt(pair[2]);
                double drawn = Integer.parseInt(pair[3]) + 1;
                double share = (won + drawn / 2) / (won + drawn + Integer.parseInt(pair[4]));
                double surprise = share - 1 / (1 + Math.pow(10, (ratings[opponent] - ratings[player]) / 400));
                ratings[player] += 2 * surprise;
                ratings[opponent] -= 2 * surprise;
            }
        }
        return Arrays.stream(ratings)
                .mapToObj(rating -> MEAN + 10 * (int) Math.round(rating / 10))
                .toList();
    }

    private static List<String> namesIn(MarkGame<?> game) {
        return game.house().stream().map(HouseOpponent::name).toList();
    }

    private static Path fileOf(MarkGame<?> game) {
        return FOLDER.resolve(game.name() + ".tsv");
    }
}
