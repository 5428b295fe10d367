package dev.parlor.games.slingshot;

import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.physics.Constants;
import dev.parlor.games.slingshot.physics.Piece;
import java.util.List;
import java.util.Optional;

/** An attempt as anyone may see it. Nothing in it is secret. */
public record View(
        Level level,
        Optional<Integer> number,
        Optional<String> published,
        Constants constants,
        int birdsLeft,
        int score,
        List<Piece> blocks,
        List<Piece> pigs,
        Optional<Flying> flying,
        Optional<Integer> stars) {
    public record Flying(Bird bird, List<Double> pull, long at, int contactMs) {}

    static View of(Attempt attempt) {
        return new View(
                attempt.level(),
                attempt.staged().number(),
                attempt.staged().published(),
                attempt.staged().constants(),
                attempt.birdsLeft(),
                attempt.score(),
                attempt.scene().blocks(),
                attempt.scene().pigs(),
                attempt.airborne().map(bird -> new Flying(bird.bird(), bird.pull(), bird.at(), bird.contactMs())),
                attempt.stars());
    }
}
