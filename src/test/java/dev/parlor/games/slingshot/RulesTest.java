package dev.parlor.games.slingshot;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;
import static dev.parlor.engine.Refusal.Code.NOT_YOUR_TURN;
import static dev.parlor.games.slingshot.Stage.GAME;
import static dev.parlor.games.slingshot.Stage.cues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Resumed;
import dev.parlor.games.slingshot.SlingshotCommand.Launch;
import dev.parlor.games.slingshot.SlingshotCommand.Tap;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.physics.Aim;
import dev.parlor.games.slingshot.physics.Cue;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Vocabulary;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RulesTest {
    private static final String POINT_BLANK = "sling: [300, 556], pigs: [{x: 360, y: 560}]";
    private static final String DARTS = "birds: ['dart', 'dart'], pigs: [{x: 40, y: 560}]";

    @Test
    void aShortPullIsRefusedAndALongOneIsClamped() {
        assertThat(Stage.of(DARTS).refusalOf(new Launch(List.of(-6.0, 7.0)))).isEqualTo(ILLEGAL_MOVE);
        assertThat(Stage.of(DARTS).refusalOf(new Launch(List.of(0.0, 0.0)))).isEqualTo(ILLEGAL_MOVE);
        assertThat(Stage.of(DARTS).refusalOf(new Launch(List.of(-60.0)))).isEqualTo(BAD_REQUEST);
        assertThat(Stage.of(DARTS).launch(-1200, 900)).isEqualTo(Stage.of(DARTS).launch(-120, 90));
        assertThat(Aim.of(-Double.MAX_VALUE, Double.MAX_VALUE).length()).isCloseTo(150, within(1e-6));
    }

    @Test
    void aFullPullCrossesTheStage() {
        assertThat(Stage.of(DARTS).launch(-106, 106).cues())
                .extracting(Cue::kind)
                .containsExactly(Cue.Kind.EXIT);
    }

    @Test
    void aWinPaysForThePigByTheBirdsLeftAndForEachUnusedBird() {
        var stage = Stage.of("birds: 4, " + POINT_BLANK);
        stage.launch(-150, 0);

        assertThat(GAME.outcome(stage.attempt)).contains(Outcome.solo(true, 5_000 / 4 + 3 * 10_000, Slingshot.CLEARED));
    }

    @Test
    void wastingABirdNeverPaysWhateverTheNumberOfPigs() {
        for (int pigs : List.of(1, 3, 4, 60)) {
            Level level = Stage.level(IntStream.range(0, pigs)
                    .mapToObj(pig -> "{x: %d, y: 560}".formatted(10 * pig))
                    .collect(Collectors.joining(",", "pigs: [", "]")));

            assertThat(IntStream.rangeClosed(1, 12)
                            .map(left -> pigs * (5_000 / left) + Verdicts.bonus(level, left - 1)))
                    .isSorted();
        }
    }

    @Test
    void featsInQuickSuccessionAddAGrowingCombo() {
        var stage = Stage.of("""
                sling: [300, 540], pigs: [{x: 40, y: 560}], blocks: [{type: 'ice', x: 350, y: 540, w: 10, h: 80},
                    {type: 'ice', x: 400, y: 540, w: 10, h: 80}, {type: 'ice', x: 450, y: 540, w: 10, h: 80}]""");

        assertThat(cues(stage.launch(-150, 10), Cue.Kind.SCORE))
                .extracting(Cue::value)
                .containsExactly(100, 200, 300);
        assertThat(stage.attempt.score()).isEqualTo(600);
    }

    @Test
    void aBlockThatToppledGivesNothingWhenItBreaksLater() {
        var stage = Stage.of("birds: ['plain', 'bomb', 'plain'], sling: [300, 490], pigs: [{x: 40, y: 560}],"
                + " blocks: [{type: 'wood', x: 340, y: 530, w: 14, h: 100}]");
        stage.launch(-60, 0);
        assertThat(stage.piece(0).orElseThrow().scored()).isTrue();
        stage.launch(-50, -20);
        stage.waitForDeadline();

        assertThat(stage.piece(0)).isEmpty();
        assertThat(stage.attempt.score()).isEqualTo(100);
    }

    @Test
    void withThePigsGoneButTheTargetMissedTheOtherBirdsCanBeFired() {
        var stage = Stage.of("birds: 2, score_target: 9000, " + POINT_BLANK);
        stage.launch(-150, 0);
        assertThat(GAME.outcome(stage.attempt)).isEmpty();
        stage.waste();

        assertThat(GAME.outcome(stage.attempt)).contains(Outcome.solo(false, 2_500, Slingshot.OUT_OF_MOVES));
    }

    @Test
    void aShotThatCanBeTappedChangesNothingUntilItSettlesAtItsDeadline() {
        var stage = Stage.of("birds: ['dart', 'dart'], " + POINT_BLANK);
        int contactMs = cues(stage.launch(-150, 0), Cue.Kind.IMPACT).get(0).ms();

        assertThat(View.of(stage.attempt).pigs()).hasSize(1);
        assertThat(stage.attempt.score()).isZero();
        assertThat(stage.refusalOf(new Launch(List.of(-100.0, 0.0)))).isEqualTo(NOT_YOUR_TURN);
        assertThat(GAME.deadline(stage.attempt)).hasValue(stage.now + contactMs + 500);

        stage.waitForDeadline();

        assertThat(stage.attempt.score()).isEqualTo(12_500);
        assertThat(GAME.deadline(stage.attempt)).isEmpty();
    }

    @Test
    void onlyOneTapCountsAndOnlyBeforeTheFirstContact() {
        var stage = Stage.of(DARTS);
        assertThat(stage.refusalOf(new Tap(0))).isEqualTo(ILLEGAL_MOVE);
        stage.launch(-80, 80);
        int contactMs = stage.attempt.airborne().orElseThrow().contactMs();

        assertThat(stage.refusalOf(new Tap(-1))).isEqualTo(ILLEGAL_MOVE);
        assertThat(stage.refusalOf(new Tap(contactMs))).isEqualTo(ILLEGAL_MOVE);
        assertThat(cues(stage.tap(contactMs - 1), Cue.Kind.POWER)).hasSize(1);
        assertThat(stage.refusalOf(new Tap(contactMs - 1))).isEqualTo(ILLEGAL_MOVE);
    }

    @Test
    void aTapIsJudgedByWhenItArrived() {
        var stage = Stage.of(DARTS);
        long launchedAt = stage.now;
        stage.launch(-80, 80);
        stage.now += 5_000;

        assertThat(stage.decide(new Tap(200), launchedAt + 700)).isInstanceOf(Decision.Accepted.class);
        assertThat(stage.decide(new Tap(200), launchedAt + 701)).isInstanceOf(Refusal.class);
    }

    @Test
    void downtimeMovesTheFlightsClock() {
        var stage = Stage.of(DARTS);
        stage.launch(-80, 80);
        long deadline = GAME.deadline(stage.attempt).orElseThrow();
        stage.now += 60_000;
        stage.apply(List.of(new Resumed(60_000)));

        assertThat(GAME.deadline(stage.attempt)).hasValue(deadline + 60_000);
        assertThat(stage.decide(new Tap(100), stage.now)).isInstanceOf(Decision.Accepted.class);
    }

    @Test
    void theStoredEventsRebuildTheAttemptInMidFlight() {
        var stage = new Stage(Stage.CAMPAIGN.level(24));
        stage.launch(-140, 50);
        stage.tap(400);
        stage.launch(-120, 90);

        List<Event> stored =
                new Vocabulary<>(Event.class, List.of(SlingshotEvent.class)).readStored(Json.write(stage.events));
        Attempt rebuilt = GAME.start(stored.subList(0, 1));
        for (Event event : stored.subList(1, stored.size())) {
            rebuilt = GAME.after(rebuilt, event);
        }

        assertThat(stored).isEqualTo(stage.events);
        assertThat(rebuilt).isEqualTo(stage.attempt);
    }
}
