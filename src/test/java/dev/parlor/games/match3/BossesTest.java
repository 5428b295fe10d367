package dev.parlor.games.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.games.match3.Match3Command.Hammer;
import dev.parlor.games.match3.QuestModes.BossOptions;
import dev.parlor.games.match3.model.Blast;
import dev.parlor.games.match3.model.Boss.Attack;
import dev.parlor.games.match3.model.Boss.Power;
import dev.parlor.games.match3.model.Layout;
import dev.parlor.games.match3.model.Match3Event.Advanced;
import dev.parlor.games.match3.model.Match3Event.Cornered;
import dev.parlor.games.match3.model.Match3Event.Delivered;
import dev.parlor.games.match3.model.Match3Event.Fired;
import dev.parlor.games.match3.model.Match3Event.Healed;
import dev.parlor.games.match3.model.Match3Event.Parried;
import dev.parlor.games.match3.model.Match3Event.Released;
import dev.parlor.games.match3.model.Match3Event.Struck;
import dev.parlor.games.match3.model.Match3Event.Threatened;
import dev.parlor.games.match3.model.Obstacle;
import dev.parlor.games.match3.model.Special;
import dev.parlor.games.match3.model.Threat;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BossesTest {
    /** Swapping cells 2 and 7 clears cells 5, 6 and 7. */
    private static final String BOARD = """
            d e a e d
            a a f g f
            d e d e d
            f g f g f""";

    private static Table fight(Power power, String board, int health, Attack attack, int inMoves, Integer... marks) {
        return Table.against(power, board, health, new Threat(attack, List.of(marks), inMoves, Optional.empty()));
    }

    private static int firstDamage(List<Event> step) {
        return Table.first(Advanced.class, step).done().get(0);
    }

    /** What the first event of this kind adds to the damage done before it. */
    private static int damageOf(Class<? extends Event> cause, List<Event> step) {
        int at = step.indexOf(Table.first(cause, step));
        List<Advanced> before = Table.all(Advanced.class, step.subList(0, at));
        return firstDamage(step.subList(at, step.size()))
                - before.get(before.size() - 1).done().get(0);
    }

    private static Decision open(int island, Progress progress) {
        return Table.GAME.open(Table.opening(QuestModes.BOSS, new BossOptions(island, Optional.empty()), progress, 1));
    }

    @Test
    void aGemTakesOnePointAndAStarStoneTwentyFive() {
        var table = fight(Power.TIDE, """
                d e d e d
                f g f g f
                d * a e d
                a a f g f""", 99, Attack.FLOOD, 3, 0);

        var step = table.swap(12, 17);

        assertThat(firstDamage(step)).isEqualTo(3);
        assertThat(damageOf(Delivered.class, step)).isEqualTo(25);
    }

    @Test
    void aSwapBringsTheStrikeNearerAndABoosterDoesNot() {
        var table = fight(Power.SHACKLES, BOARD, 99, Attack.CHAIN, 2, 10, 19);

        table.play(new Hammer(4));
        assertThat(table.view().threat().orElseThrow().inMoves()).isEqualTo(2);
        table.swap(2, 7);

        assertThat(table.view().threat()).contains(new Threat(Attack.CHAIN, List.of(10, 19), 1, Optional.empty()));
        assertThat(table.view().obstacles()).isEmpty();
    }

    @Test
    void heStrikesTheMarkedCellsDropsAStarStoneAndMarksOthers() {
        var table = fight(Power.SHACKLES, BOARD, 99, Attack.CHAIN, 1, 10, 19);

        var step = table.swap(2, 7);

        assertThat(table.view().obstacles())
                .containsExactly(new Layout.Cover(10, Obstacle.CHAIN, 1), new Layout.Cover(19, Obstacle.CHAIN, 1));
        assertThat(table.view().stones())
                .hasSize(1)
                .isEqualTo(Table.first(Released.class, step).stones());
        assertThat(table.view().threat().orElseThrow().cells()).hasSize(4).doesNotContain(10, 19);
    }

    @Test
    void theTideHealsHimByTheJellyThatWasLeft() {
        var table = fight(Power.TIDE, BOARD.replace("f g f g f", "f~ g~ f g f"), 99, Attack.FLOOD, 1, 10, 11);

        var step = table.swap(2, 7);

        assertThat(Table.first(Healed.class, step).cells()).containsExactly(15, 16);
        assertThat(damageOf(Healed.class, step)).isEqualTo(-2);
        assertThat(table.view().obstacles()).extracting(Layout.Cover::cell).containsExactly(10, 11, 15, 16);
    }

    @Test
    void aFrostMarkThatIsClearedInTimeHurtsHimAndDoesNotFreeze() {
        var table = fight(Power.FROST, BOARD, 99, Attack.FREEZE, 1, 6, 19);

        var step = table.swap(2, 7);

        assertThat(Table.first(Parried.class, step).cells()).containsExactly(6);
        assertThat(damageOf(Parried.class, step)).isEqualTo(5);
        assertThat(table.view().obstacles()).containsExactly(new Layout.Cover(19, Obstacle.ICE, 1));
    }

    @Test
    void clearingEveryFrostMarkCostsHimTheStrike() {
        var table = fight(Power.FROST, BOARD, 99, Attack.FREEZE, 1, 5, 6);

        var step = table.swap(2, 7);

        assertThat(Table.all(Struck.class, step)).isEmpty();
        assertThat(table.view().threat().orElseThrow().inMoves()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"0, 12", "1, 0"})
    void inShacklesOnlyTheWeakColourHurtsHimAndEachStrikeChangesIt(int weak, int damage) {
        var table =
                Table.against(Power.SHACKLES, BOARD, 99, new Threat(Attack.CHAIN, List.of(19), 1, Optional.of(weak)));

        var step = table.swap(2, 7);

        assertThat(table.view().done()).containsExactly(damage);
        assertThat(Table.first(Threatened.class, step).threat().weakColour().orElseThrow())
                .isNotEqualTo(weak);
    }

    @Test
    void lightningBurnsASpecialUnfiredAndSparesAColourBomb() {
        var table = fight(Power.STORM, """
                d e a e do
                a a f g f
                d e d e d
                f g f g @""", 99, Attack.LIGHTNING, 1, 4, 9, 14, 19);

        var step = table.swap(2, 7);

        assertThat(Table.first(Struck.class, step))
                .isEqualTo(new Struck(Attack.LIGHTNING, List.of(4, 9, 14), Optional.empty()));
        assertThat(Table.all(Fired.class, step)).isEmpty();
        assertThat(table.view().specials()).extracting(at -> at.special()).containsExactly(Special.COLOUR_BOMB);
    }

    @Test
    void theLastBossKeepsOnePointAndLetsGoOfTwoColourBombsWhichComeBackIfSpent() {
        var table = fight(Power.STORM, BOARD, 2, Attack.LIGHTNING, 1, 4);

        var step = table.swap(2, 7);

        assertThat(step).contains(new Cornered()).noneMatch(Struck.class::isInstance);
        assertThat(table.view().done()).containsExactly(1);
        assertThat(table.view().threat()).isEmpty();
        List<Integer> bombs = Table.first(Released.class, step).colourBombs();
        assertThat(bombs).containsExactly(2, 17);

        table.swap(17, 16);

        assertThat(table.run.over()).isFalse();
        assertThat(table.view().specials())
                .filteredOn(at -> at.special() == Special.COLOUR_BOMB)
                .hasSize(2);
    }

    @Test
    void everyWinOverTheLastBossIsByAPairOfColourBombs() {
        int wins = 0;
        for (long seed = 0; seed < 40; seed++) {
            var table = Table.boss(Table.GAME, 4, seed);
            var bot = new Bot(seed);
            List<Event> step = List.of();
            while (!table.run.over()) {
                step = table.swap(bot.choose(table.view()));
            }
            if (table.outcome().won().orElseThrow()) {
                wins++;
                assertThat(Table.first(Fired.class, step).blast()).isEqualTo(Blast.BOARD);
            }
        }
        assertThat(wins).isPositive();
    }

    @Test
    void aBeatenBossStrikesNoMoreAndHisStarsAreKeptApartFromTheLevels() {
        var table = fight(Power.TIDE, BOARD, 3, Attack.FLOOD, 1, 10);

        var step = table.swap(2, 7);

        assertThat(step).noneMatch(Struck.class::isInstance);
        assertThat(table.changes)
                .containsExactly(
                        new ProgressChange.Raise("boss.stars.1", table.view().stars()),
                        new ProgressChange.Raise("boss.score.1", table.run.score()));
    }

    @Test
    void aBossOpensWithHisIslandsLastLevelAndBlocksNoOther() {
        Progress tenWon = Table.starsUpTo(10, 1);

        assertThat(open(1, tenWon)).isInstanceOf(Decision.Accepted.class);
        assertThat(((Refusal) open(1, Table.starsUpTo(9, 3))).code()).isEqualTo(Refusal.Code.LOCKED);
        assertThat(((Refusal) open(5, tenWon)).code()).isEqualTo(Refusal.Code.BAD_REQUEST);
        assertThat(Table.level(Table.GAME, 11, 1).view().level()).isPresent();
    }

    @Test
    void aGhostOfAFightIsLockedWithItAndKeepsTheBoss() {
        var ghosts = new GhostBoard(Table.LEVELS, new QuestModes(Table.QUESTS));
        Table fight = Table.boss(Table.GAME, 2, 1);

        assertThat(ghosts.dealAgain(fight.journal, Table.starsUpTo(19, 1))).isInstanceOf(Refusal.class);
        View ghost = View.of(Table.GAME.start(Table.eventsOf(ghosts.dealAgain(fight.journal, Table.starsUpTo(20, 1)))));
        assertThat(ghost.boss()).isPresent().isEqualTo(fight.view().boss());
        assertThat(ghost.threat()).isEqualTo(fight.view().threat());
    }

    /** {@link RandomGame} holds the assertions. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void everyFightKeepsTheInvariants(int island) {
        var options = new BossOptions(island, Optional.empty());
        LongStream.range(0, 60)
                .forEach(seed -> RandomGame.check(
                        Table.open(QuestModes.BOSS, options, Table.starsUpTo(10 * island, 1), seed), seed));
    }
}
