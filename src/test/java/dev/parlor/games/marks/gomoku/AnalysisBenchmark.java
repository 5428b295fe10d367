package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.Analyst;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.games.marks.Referee;
import java.util.SplittableRandom;

/** Times the analysis of the first 60 moves of ten games between two house opponents, with no limit of time. */
public final class AnalysisBenchmark {
    private static final int MOVES = 60;

    private AnalysisBenchmark() {}

    public static void main(String[] arguments) {
        var game = new Gomoku();
        var referee = new Referee<>(game);
        var player = referee.house("bram", new SplittableRandom(1));
        for (int timed = 0; timed < 10; ) {
            var position = referee.start();
            while (!referee.isOver(position) && position.moves().size() < MOVES) {
                position = referee.place(position, player.applyAsInt(position));
            }
            if (position.moves().size() == MOVES) {
                long start = System.nanoTime();
                Analyst.Analysis analysis =
                        game.analyst().orElseThrow().analyse(position, Outcome.noWinner(Reason.DRAW), Referee.NO_HURRY);
                System.out.printf(
                        "game %d: %d ms, %d losing moves%n",
                        ++timed,
                        (System.nanoTime() - start) / 1_000_000,
                        analysis.moves().stream()
                                .filter(move -> move.verdict() == Analyst.Verdict.LOSING)
                                .count());
            }
        }
    }
}
