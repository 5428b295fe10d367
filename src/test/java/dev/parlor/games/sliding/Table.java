package dev.parlor.games.sliding;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.sliding.SlidingEvent.Dealt;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Shape;
import dev.parlor.platform.json.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays a run as a room does, from time 0. Commands come as JSON, and events go through it, as in the journal. */
final class Table {
    static final Sliding GAME = new Sliding();

    private static final Seed SEED = new Seed(1, 2);
    private static final Vocabulary<Command> COMMANDS = new Vocabulary<>(Command.class, GAME.commandTypes());
    private static final Vocabulary<Event> EVENTS = new Vocabulary<>(Event.class, GAME.eventTypes());

    final List<Event> journal = new ArrayList<>();
    Run run;
    Outcome outcome;

    private final Mode mode;
    private long now;

    private Table(String mode, List<Event> opening) {
        this.mode = mode(mode);
        journal.addAll(opening);
        run = GAME.start(stored(opening));
    }

    static Decision open(String modeName, String options, Seed seed) {
        Mode mode = mode(modeName);
        Record read = Shape.read(Json.parseObject(options), mode.optionsType(), "options");
        return GAME.open(new Opening(mode, read, Progress.NONE, new Context(0, seed)));
    }

    static Table opened(String mode, String options) {
        return new Table(mode, ((Decision.Accepted) open(mode, options, SEED)).events());
    }

    /** A ranked run that happens to be dealt the drawing. */
    static Table ranked(String drawing) {
        Tiles tiles = Puzzles.tiles(drawing);
        return new Table(
                "ranked", List.of(new Dealt(tiles.rows(), tiles.cols(), tiles.numbers(), Optional.of(15_000L))));
    }

    Table at(long time) {
        now = time;
        if (GAME.deadline(run).orElse(Long.MAX_VALUE) <= now) {
            stored(GAME.expire(run, new Context(now, SEED))).forEach(this::apply);
        }
        return this;
    }

    Decision decide(String command) {
        return GAME.decide(run, 0, COMMANDS.read(Json.parseObject(command), "command"), new Context(now, SEED));
    }

    Table play(String command) {
        stored(((Decision.Accepted) decide(command)).events()).forEach(this::apply);
        return GAME.outcome(run).map(this::finish).orElse(this);
    }

    Table slide(int cell) {
        return play("{\"type\":\"slide\",\"cell\":" + cell + "}");
    }

    Table slide(int cell, long clientMs) {
        return play("{\"type\":\"slide\",\"cell\":" + cell + ",\"timeMs\":" + clientMs + "}");
    }

    Table undo() {
        return play("{\"type\":\"undo\"}");
    }

    Table take(String help) {
        return play("{\"type\":\"take-help\",\"help\":\"" + help + "\"}");
    }

    Table leave(Reason reason) {
        return finish(GAME.outcomeOfLeaving(run, 0, reason));
    }

    Table apply(Event event) {
        journal.add(event);
        run = GAME.after(run, event);
        return this;
    }

    Ranking ranking() {
        return GAME.ranking(run, mode, outcome);
    }

    String view() {
        return Json.write(GAME.view(run, Viewer.SPECTATOR));
    }

    private Table finish(Outcome result) {
        outcome = result;
        return apply(new Finished(result));
    }

    private static List<Event> stored(List<Event> events) {
        return EVENTS.readStored(Json.write(events));
    }

    private static Mode mode(String name) {
        return GAME.mode(name).orElseThrow().mode();
    }
}
