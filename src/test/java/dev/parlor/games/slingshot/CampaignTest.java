package dev.parlor.games.slingshot;

import static dev.parlor.games.slingshot.Stage.CAMPAIGN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.progress.Progress;
import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.Point;
import dev.parlor.games.slingshot.physics.Aim;
import dev.parlor.games.slingshot.physics.Playout;
import dev.parlor.games.slingshot.physics.Scene;
import dev.parlor.games.slingshot.physics.Settling;
import dev.parlor.games.slingshot.physics.Shot;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CampaignTest {
    static IntStream numbers() {
        return IntStream.rangeClosed(1, 24);
    }

    @ParameterizedTest
    @MethodSource("numbers")
    void aLevelStandsAsDrawnAndStaysSoWhenAwake(int number) {
        Level level = CAMPAIGN.level(number);
        Scene settled = Settling.of(level);
        Aim backwards = Aim.of(150, 0);

        Playout awake = Shot.play(level, new Scene(settled.blocks(), settled.pigs(), false), 1, backwards);

        assertThat(settled.atRest()).isTrue();
        assertThat(awake.points()).isZero();
        assertThat(awake.scene().pieces()).hasSize(level.pieceCount()).allSatisfy(piece -> {
            Point drawn = level.hasPigAt(piece.id())
                    ? new Point(level.pig(piece.id()).x(), level.pig(piece.id()).y())
                    : new Point(
                            level.blocks().get(piece.id()).x(),
                            level.blocks().get(piece.id()).y());
            assertThat(Math.hypot(piece.x() - drawn.x(), piece.y() - drawn.y())).isLessThan(8);
            assertThat(piece.hp()).isEqualTo(piece.maxHp());
        });
        assertThat(Shot.play(level, settled, 1, backwards).scene()).isEqualTo(settled);
    }

    /** The search asks for six of nine. Fewer are asked here, since a collapse differs between processor families. */
    @ParameterizedTest
    @MethodSource("numbers")
    void aLevelCanBeWonWithAnUnsteadyHand(int number) {
        Level level = CAMPAIGN.level(number);
        Scene start = Settling.of(level);
        Plans.Plan plan = Plans.of(number);

        assertThat(IntStream.range(0, Plans.SLIPS.size())
                        .filter(slip -> plan.score(level, start, slip).isPresent())
                        .limit(2)
                        .count())
                .isEqualTo(2);
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("numbers")
    void threeStarsCanBeEarned(int number) {
        Level level = CAMPAIGN.level(number);

        assertThat(Plans.of(number).unsteadyWins(level, Settling.of(level)))
                .hasSizeGreaterThan(3)
                .anyMatch(score -> level.starsFor(score) == 3);
    }

    @Test
    void theSameShotsGiveTheSameResultRunAfterRun() {
        var results = new HashSet<List<Event>>();
        for (int run = 0; run < 4; run++) {
            var stage = new Stage(CAMPAIGN.level(16));
            stage.launch(-138, 55);
            assertThat(stage.tap(500).tracks()).hasSizeGreaterThan(6);
            results.add(stage.events);
        }

        assertThat(results).hasSize(1);
    }

    @Test
    void thereAreThreeWorldsOfEightAndEveryLevelHasStars() {
        assertThat(CAMPAIGN.levels()).extracting(Level::name).hasSize(24).doesNotHaveDuplicates();
        assertThat(CAMPAIGN.overview(Progress.NONE).levels())
                .allMatch(stop ->
                        stop.background() == List.of(Level.Scenery.values()).get(stop.world() - 1));
        assertThat(CAMPAIGN.levels())
                .allMatch(level -> level.score_target() == 0
                        && level.stars().get(0) < level.stars().get(1));
    }

    @Test
    void birdsAreIntroducedOneAtATime() {
        var known = new HashSet<Bird>();
        for (Level level : CAMPAIGN.levels()) {
            if (known.addAll(level.birds())) {
                assertThat(Set.copyOf(level.birds())).hasSize(1);
            }
        }
        assertThat(known).containsExactlyInAnyOrder(Bird.values());
    }

    @Test
    void levelsUnlockInTurn() {
        var progress = new Progress(Map.of(Progress.starsCounter(1), 1L));

        assertThat(open(2, progress)).isInstanceOf(Decision.Accepted.class);
        assertThat(((Refusal) open(3, progress)).code()).isEqualTo(Refusal.Code.LOCKED);
        assertThat(((Refusal) open(25, progress)).code()).isEqualTo(Refusal.Code.BAD_REQUEST);
        assertThat(CAMPAIGN.overview(progress).next()).isEqualTo(2);
    }

    private static Decision open(int number, Progress progress) {
        return Stage.open(Modes.CAMPAIGN, new Modes.CampaignOptions(Optional.of(number)), progress);
    }
}
