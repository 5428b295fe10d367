package dev.parlor.games.match3;

import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.match3.Match3Command.DeclineMoves;
import dev.parlor.games.match3.Match3Command.Hammer;
import dev.parlor.games.match3.Match3Command.Shuffle;
import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.Match3Command.TakeMoves;
import dev.parlor.games.match3.model.Booster;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Match3Event.Advanced;
import dev.parlor.games.match3.model.Match3Event.CashedIn;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.FinaleBegan;
import dev.parlor.games.match3.model.Match3Event.Judged;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Stock;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdventureTest {
    private static final String BOARD = """
            d e a  e  d
            a a f~ g  f
            d e d  e  d
            f g f  g~ f""";
    private static final Goal THREE_OF_A = new Goal(Goal.Kind.COLLECT, Optional.of(0), 3);
    private static final Goal OUT_OF_REACH = new Goal(Goal.Kind.SCORE, Optional.empty(), 1_000_000);

    private static Table level(int moves, Goal goal, Booster... owned) {
        return Table.drawn(
                BOARD,
                moves,
                List.of(goal),
                Optional.empty(),
                Stream.of(owned).map(booster -> new Stock(booster, 1, 4)).toList());
    }

    private static Ranking ranking(Table table) {
        return Table.GAME.ranking(table.run, Modes.ADVENTURE, table.outcome());
    }

    @Test
    void meetingTheGoalsCashesInSpareMovesAndRanksByStarsThenScore() {
        var table = level(8, THREE_OF_A);

        var step = table.swap(2, 7);

        assertThat(Table.all(Advanced.class, step)).containsExactly(new Advanced(List.of(3)));
        assertThat(Table.first(FinaleBegan.class, step).moves()).isEqualTo(7);
        assertThat(Table.all(CashedIn.class, step)).containsExactly(new CashedIn(2, 500), new CashedIn(0, 200));
        long score = table.run.score();
        int stars = score >= 2_000 ? 2 : 1;
        assertThat(table.outcome()).isEqualTo(Outcome.solo(true, score, Endings.CLEARED));
        assertThat(ranking(table))
                .isEqualTo(new Ranking.Scored(List.of(new Ranking.Score(
                        new Leaderboard("match3-adventure", Leaderboard.Kind.TOTAL_OF_BESTS, "adventure", 60),
                        "7",
                        stars,
                        score))));
        assertThat(table.changes)
                .containsExactly(
                        new ProgressChange.Raise("stars.7", stars), new ProgressChange.Raise("score.7", score));
    }

    @Test
    void aWinOnTheLastMoveIsAWinWithAtLeastOneStar() {
        var table = level(1, THREE_OF_A, Booster.EXTRA_MOVES);

        assertThat(table.swap(2, 7)).endsWith(new Judged(true, 1, Endings.CLEARED));
    }

    @Test
    void runningOutOfMovesLosesAndSavesNothing() {
        var table = level(1, OUT_OF_REACH);

        assertThat(table.swap(2, 7)).endsWith(new Judged(false, 0, Endings.OUT_OF_MOVES));
        assertThat(ranking(table)).isEqualTo(new Ranking.Unranked("lost"));
        assertThat(table.changes).isEmpty();
    }

    @Test
    void ownedExtraMovesAreOfferedBeforeTheLossAndOnlyWhileOwned() {
        var table = level(1, OUT_OF_REACH, Booster.EXTRA_MOVES);
        assertThat(table.ask(new TakeMoves())).isInstanceOf(Refusal.class);

        table.swap(2, 7);
        assertThat(Table.GAME.outcome(table.run)).isEmpty();
        assertThat(table.view().offeredMoves()).contains(5);
        Move hint = table.run.hint().orElseThrow();
        assertThat(table.ask(new Swap(hint.from(), hint.to()))).isInstanceOf(Refusal.class);

        table.play(new TakeMoves());
        assertThat(table.view().movesLeft()).isEqualTo(5);
        assertThat(table.changes).containsExactly(new ProgressChange.Spend("spent.extra-moves", 4));
        IntStream.range(0, 5).forEach(move -> table.swapAsHinted());
        assertThat(table.outcome().won()).contains(false);
    }

    @Test
    void decliningTheOfferLosesAndSpendsNothing() {
        var table = level(1, OUT_OF_REACH, Booster.EXTRA_MOVES);
        table.swap(2, 7);

        assertThat(table.play(new DeclineMoves())).containsExactly(new Judged(false, 0, Endings.OUT_OF_MOVES));
        assertThat(table.changes).isEmpty();
    }

    @Test
    void aHammerBreaksOneCellForNoMoveAndIsThenGone() {
        var table = level(9, OUT_OF_REACH, Booster.HAMMER);
        assertThat(table.ask(new Hammer(20))).isInstanceOf(Refusal.class);

        assertThat(Table.first(Cleared.class, table.play(new Hammer(18))).cells())
                .containsExactly(18);
        assertThat(table.view().movesLeft()).isEqualTo(9);
        assertThat(table.changes).containsExactly(new ProgressChange.Spend("spent.hammer", 4));
        assertThat(table.ask(new Hammer(0))).isEqualTo(ILLEGAL_MOVE.because("this run has no hammer to use"));
    }

    @Test
    void aShuffleKeepsTheGemsAndCostsNoMove() {
        var table = level(9, OUT_OF_REACH, Booster.SHUFFLE);
        List<Integer> before = table.view().gems();

        table.play(new Shuffle());

        assertThat(table.view().gems()).isNotEqualTo(before).containsExactlyInAnyOrderElementsOf(before);
        assertThat(table.view().movesLeft()).isEqualTo(9);
        assertThat(table.ask(new Shuffle())).isInstanceOf(Refusal.class);
    }

    @Test
    void aWinWithABoosterEarnsItsStarsButNoRank() {
        var table = level(9, new Goal(Goal.Kind.JELLY, Optional.empty(), 1), Booster.HAMMER);

        table.play(new Hammer(18));

        assertThat(ranking(table)).isEqualTo(new Ranking.Unranked("boosters"));
        assertThat(table.changes)
                .extracting(ProgressChange::counter)
                .containsExactly("spent.hammer", "stars.7", "score.7");
    }
}
