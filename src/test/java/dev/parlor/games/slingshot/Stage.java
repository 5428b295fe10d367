package dev.parlor.games.slingshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.ClasspathLevelFiles;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.progress.Progress;
import dev.parlor.features.slingshotworkshop.LevelReader;
import dev.parlor.games.slingshot.SlingshotCommand.Launch;
import dev.parlor.games.slingshot.SlingshotCommand.Tap;
import dev.parlor.games.slingshot.level.Campaign;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.physics.Cue;
import dev.parlor.games.slingshot.physics.Flight;
import dev.parlor.games.slingshot.physics.Piece;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One attempt, played as a room would play it, on a clock that the test moves. */
final class Stage {
    static final Slingshot GAME = new Slingshot(new ClasspathLevelFiles());
    static final Campaign CAMPAIGN = Campaign.read(new ClasspathLevelFiles());
    /** Out of every shot's way, so that the level goes on. */
    static final String BYSTANDER = "{x: 40, y: 560}";

    private static final Seed SEED = new Seed(1, 2);

    final List<Event> events = new ArrayList<>();
    Attempt attempt;
    long now = 1_000_000;

    Stage(Level level) {
        events.addAll(
                ((Decision.Accepted) open(Modes.PRACTICE, new Modes.PracticeOptions(level), Progress.NONE)).events());
        attempt = GAME.start(events);
    }

    /** The fields of a level file, without its braces. */
    static Stage of(String fields) {
        return new Stage(level(fields));
    }

    static Level level(String fields) {
        return LevelReader.read(("{" + fields + "}").getBytes(StandardCharsets.UTF_8));
    }

    static Decision open(Mode mode, Record options, Progress progress) {
        return GAME.open(new Opening(mode, options, progress, new Context(0, SEED)));
    }

    static List<Cue> cues(Flight flight, Cue.Kind kind) {
        return flight.cues().stream().filter(cue -> cue.kind() == kind).toList();
    }

    /** A track's keyframes, added up: milliseconds, and tenths of x, y and angle. */
    static List<int[]> keyframes(Flight flight, int id) {
        List<Integer> keys = flight.tracks().stream()
                .filter(track -> track.id() == id)
                .findFirst()
                .orElseThrow()
                .keys();
        var frames = new ArrayList<int[]>();
        var sum = new int[4];
        for (int index = 0; index < keys.size(); index++) {
            sum[index % 4] += keys.get(index);
            if (index % 4 == 3) {
                frames.add(sum.clone());
            }
        }
        return frames;
    }

    Flight launch(double x, double y) {
        return ((SlingshotEvent.Launched) accepted(new Launch(List.of(x, y))).get(0)).flight();
    }

    Flight tap(int atMs) {
        return ((SlingshotEvent.Tapped) accepted(new Tap(atMs)).get(0)).flight();
    }

    /** A weak shot that drops at the sling's foot. */
    Flight waste() {
        return launch(0, -20);
    }

    void waitForDeadline() {
        now = GAME.deadline(attempt).orElseThrow();
        apply(GAME.expire(attempt, new Context(now, SEED)));
    }

    Decision decide(Command command, long arrivedAt) {
        return GAME.decide(attempt, 0, command, new Context(now, SEED, arrivedAt));
    }

    Refusal.Code refusalOf(Command command) {
        return ((Refusal) decide(command, now)).code();
    }

    List<Event> accepted(Command command) {
        Decision decision = decide(command, now);
        assertThat(decision).isInstanceOf(Decision.Accepted.class);
        return apply(((Decision.Accepted) decision).events());
    }

    List<Event> apply(List<Event> step) {
        events.addAll(step);
        step.forEach(event -> attempt = GAME.after(attempt, event));
        return step;
    }

    Optional<Piece> piece(int id) {
        return attempt.scene().pieces().stream()
                .filter(piece -> piece.id() == id)
                .findFirst();
    }
}
