package dev.parlor.games.slingshot;

import static dev.parlor.games.slingshot.Stage.BYSTANDER;
import static dev.parlor.games.slingshot.Stage.cues;
import static dev.parlor.games.slingshot.Stage.keyframes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.games.slingshot.level.Point;
import dev.parlor.games.slingshot.physics.Cue;
import dev.parlor.games.slingshot.physics.Cue.Kind;
import dev.parlor.games.slingshot.physics.Flight;
import dev.parlor.games.slingshot.physics.Track;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhysicsTest {
    @ParameterizedTest
    @ValueSource(strings = {"wood", "ice", "stone", "rock"})
    void theFastestBirdHitsAThinPlankWhereverItStands(String material) {
        for (int x = 400; x < 426; x += 2) {
            var stage = Stage.of(
                    "birds: ['dart', 'plain'], blocks: [{type: '%s', x: %d, y: 480, w: 10, h: 200}], pigs: [%s]"
                            .formatted(material, x, BYSTANDER));

            assertThat(cues(stage.launch(-150, 0), Kind.IMPACT).get(0).other()).contains(0);
            assertThat(cues(stage.tap(0), Kind.IMPACT).get(0).other()).contains(0);
        }
    }

    @Test
    void blocksFallWhenTheirSupportBreaks() {
        var stage = Stage.of("""
                sling: [150, 545],
                blocks: [{type: 'ice', x: 300, y: 535, w: 20, h: 90}, {type: 'stone', x: 300, y: 480, w: 40, h: 20},
                         {type: 'stone', x: 300, y: 460, w: 30, h: 20}], pigs: [%s]""".formatted(BYSTANDER));

        stage.launch(-150, 0);

        assertThat(stage.piece(0)).isEmpty();
        assertThat(stage.piece(1).orElseThrow().y()).isGreaterThan(530);
        assertThat(stage.piece(2).orElseThrow().y()).isGreaterThan(530);
    }

    @Test
    void eachExplosiveOfAChainExplodesOnce() {
        var stage = Stage.of("""
                sling: [300, 555], blocks: [{type: 'explosive', x: 400, y: 560}, {type: 'explosive', x: 480, y: 560},
                                            {type: 'explosive', x: 560, y: 560}], pigs: [%s]""".formatted(BYSTANDER));

        assertThat(cues(stage.launch(-150, 0), Kind.EXPLOSION))
                .extracting(Cue::id)
                .containsExactlyInAnyOrder(0, 1, 2);
        assertThat(cues(stage.waste(), Kind.EXPLOSION)).isEmpty();
    }

    @Test
    void aGrazeDoesNotKillButASquareHitDoes() {
        String level = "sling: [300, %d], pigs: [{x: 360, y: 560}]";
        var grazed = Stage.of(level.formatted(523));
        var hit = Stage.of(level.formatted(556));

        assertThat(cues(grazed.launch(-150, 0), Kind.IMPACT).get(0).other()).contains(0);
        hit.launch(-150, 0);

        assertThat(grazed.piece(0)).isPresent();
        assertThat(hit.piece(0)).isEmpty();
    }

    @Test
    void damageFollowsImpulseAndIsCountedOnce() {
        var damages = new ArrayList<Integer>();
        for (int pull : List.of(90, 120, 150)) {
            var stage =
                    Stage.of("sling: [400, 500], blocks: [{type: 'stone', x: 400, y: 565, w: 300, h: 30}], pigs: [%s]"
                            .formatted(BYSTANDER));

            List<Cue> hits = cues(stage.launch(0, -pull), Kind.DAMAGE);

            // A bounce may land a second, far lighter blow; the bird then lies there for two seconds and adds nothing.
            assertThat(hits).hasSizeBetween(1, 2);
            damages.add(stage.piece(0).orElseThrow().maxHp() - hits.get(0).value());
        }
        assertThat(damages).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aPigTakesNoSecondHitWithinThreeTenthsOfASecond() {
        var stage = Stage.of("birds: ['splitter'], sling: [300, 540], pigs: [{x: 400, y: 540, r: 40, hp: 5000}]");
        stage.launch(-150, 0);

        Flight flight = stage.tap(0);

        assertThat(cues(flight, Kind.IMPACT))
                .filteredOn(cue -> cue.ms() < 300 && cue.other().equals(Optional.of(0)))
                .hasSizeGreaterThan(1);
        assertThat(cues(flight, Kind.DAMAGE)).filteredOn(cue -> cue.ms() < 300).hasSize(1);
    }

    @Test
    void aHelmetHalvesDamage() {
        String level = "sling: [300, 556], pigs: [{x: 360, y: 560, hp: 1000, helmet: %s}]";

        int bare = 1000
                - cues(Stage.of(level.formatted(false)).launch(-150, 0), Kind.DAMAGE)
                        .get(0)
                        .value();
        int covered = 1000
                - cues(Stage.of(level.formatted(true)).launch(-150, 0), Kind.DAMAGE)
                        .get(0)
                        .value();

        assertThat(covered).isCloseTo(bare / 2, within(1));
    }

    @Test
    void aFallHurtsAndLeavingTheStageKills() {
        var fall = Stage.of("blocks: [{type: 'ice', x: 300, y: 480, w: 20, h: 200}], pigs: [{x: 300, y: 360}]");
        var edge = Stage.of("sling: [860, 556], pigs: [{x: 930, y: 560, hp: 5000}]");

        assertThat(cues(fall.launch(-150, 0), Kind.BREAK)).extracting(Cue::id).containsExactly(0, 1);
        assertThat(cues(edge.launch(-150, 0), Kind.EXIT)).extracting(Cue::id).contains(0);
        assertThat(edge.attempt.isWon()).isTrue();
    }

    @Test
    void floatingAndOverlappingPiecesSettleUnhurt() {
        var stage = Stage.of("""
                blocks: [{type: 'ice', x: 500, y: 100}, {type: 'explosive', x: 600, y: 565}, {type: 'wood', x: 600, y: 530}],
                pigs: [{x: 700, y: 100}]""");

        assertThat(stage.attempt.scene().pieces())
                .allMatch(piece -> piece.hp() == piece.maxHp() && !piece.scored())
                .extracting(piece -> (int) Math.round(piece.y() / 5) * 5)
                .containsExactly(560, 560, 520, 560);
        stage.waste();
        assertThat(stage.attempt.score()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 30, 90})
    void theKeyframesFollowThePathThatAClientCanWorkOut(int airResistance) {
        var stage = Stage.of("""
                width: 2000, wind: 150, air_resistance: %d, pigs: [%s],
                gusts: [{x: 500, y: 300, w: 200, h: 600, ay: -900}]""".formatted(airResistance, BYSTANDER));
        double kept = Math.pow(1 - airResistance / 100.0, 0.016);
        double speed = 1050 * (0.3 * 2 / 3 + 0.7 * 4 / 9);
        double x = 150;
        double y = 480;
        double vx = 0.8 * speed;
        double vy = -0.6 * speed;
        var path = new HashMap<Integer, Point>();
        for (int ms = 0; y < 560; ms += 16) {
            path.put(ms, new Point(x, y));
            vx = (vx + 150 * 0.016) * kept;
            vy = (vy + (Math.abs(x - 500) <= 100 ? -900 : 0) * 0.016) * kept + 980 * 0.016;
            x += vx * 0.016;
            y += vy * 0.016;
        }

        assertThat(keyframes(stage.launch(-80, 60), 1))
                .filteredOn(key -> path.containsKey(key[0]))
                .hasSizeBetween(5, path.size() / 2)
                .allSatisfy(key -> {
                    assertThat(key[1] / 10.0).isCloseTo(path.get(key[0]).x(), within(0.1));
                    assertThat(key[2] / 10.0).isCloseTo(path.get(key[0]).y(), within(0.1));
                });
    }

    @Test
    void eachPowerChangesTheFlightFromTheTapOn() {
        var stage =
                Stage.of("width: 2800, birds: ['splitter', 'hammer', 'dart', 'bomb'], pigs: [%s]".formatted(BYSTANDER));
        var flights = new ArrayList<Flight>();
        for (int bird = 0; bird < 4; bird++) {
            stage.launch(-100, 80);
            flights.add(stage.tap(330));
        }

        assertThat(flights.get(0).tracks()).extracting(Track::id).containsExactly(1, 2, 3);
        assertThat(flights.get(0).tracks()).allMatch(track -> track.keys().get(0) == 320);
        assertThat(cues(flights.get(1), Kind.IMPACT).get(0).x()).isLessThan(420);
        assertThat(cues(flights.get(2), Kind.IMPACT).get(0).x()).isGreaterThan(1_500);
        assertThat(cues(flights.get(3), Kind.EXPLOSION)).extracting(Cue::ms).containsExactly(320);
    }

    @Test
    void aBombThatIsNotTappedExplodesAfterItLands() {
        Flight flight = Stage.of("birds: ['bomb'], pigs: [{x: 900, y: 560}]").waste();

        assertThat(cues(flight, Kind.EXPLOSION))
                .extracting(Cue::ms)
                .containsExactly(cues(flight, Kind.IMPACT).get(0).ms() + 640);
    }
}
