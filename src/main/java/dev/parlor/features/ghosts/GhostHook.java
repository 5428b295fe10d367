package dev.parlor.features.ghosts;

import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.ghost.Ghost;
import dev.parlor.engine.ghost.Target;
import dev.parlor.platform.json.Shape;
import dev.parlor.rooms.journal.StepPages;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.opening.ModeHook;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.Rulebook;
import dev.parlor.rooms.rules.Step;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Copies the deal of a finished run into a ghost room of one game. */
record GhostHook(Ghosts site, Game played) implements ModeHook<Ghost.Options> {
    /** All that a client may say. */
    record Choice(String room) {}

    @Override
    public String game() {
        return played.name();
    }

    @Override
    public Mode mode() {
        return Ghost.MODE;
    }

    @Override
    public List<String> optionNames() {
        return Shape.fieldsOf(Choice.class);
    }

    @Override
    public Ghost.Options read(JsonNode options, String playerId) {
        return new Ghost.Options(Shape.read(options, Choice.class, "options").room(), Optional.empty());
    }

    @Override
    public Resolution<Ghost.Options> resolve(Ghost.Options options, String playerId, boolean isRestart) {
        StoredRoom run = Optional.of(options.room())
                .filter(id -> id.matches("[A-Za-z0-9]{1,32}"))
                .flatMap(site.journal()::room)
                .orElseThrow(() -> refused(Refusal.Code.NOT_FOUND, "there is no such room", "no-ghost"));
        Rulebook<?> book = site.rulebooks()
                .find(run.game(), run.mode())
                .filter(found ->
                        found.game().equals(game()) && found.mode().mode().seating() == Mode.Seating.SOLO)
                .orElseThrow(() -> refused(
                        Refusal.Code.BAD_REQUEST, "options.room must be one player's run of " + game(), "not-a-run"));
        // Its own player is refused too, since anyone may watch a ghost room.
        if (site.otherHooks().getObject().isLocked(book, run.options())) {
            throw refused(Refusal.Code.LOCKED, "that deal stays closed for as long as others play it", "deal-closed");
        }
        var target = Target.of(outcomeOf(run, book), played.isTimed(run.mode()));
        Step first = new StepPages(site.journal(), book, run.id(), 0, 1).next().get(0);
        var copied = new Ghost.Copied(first.events(), first.at());
        if (isHidden(copied)) {
            throw refused(Refusal.Code.NOT_FOUND, "the host has hidden that level", "no-ghost");
        }
        return new Resolution<>(new Ghost.Options(run.id(), Optional.of(target)), copied, Optional.of(run.seed()));
    }

    /** Only a restart can follow the end of a run, so that is in one of the last two steps. */
    private Outcome outcomeOf(StoredRoom run, Rulebook<?> book) {
        int last = site.journal().version(run.id());
        return new StepPages(site.journal(), book, run.id(), Math.max(0, last - 2), last)
                .next().stream()
                        .flatMap(step -> step.events().stream())
                        .filter(Finished.class::isInstance)
                        .map(finished -> ((Finished) finished).outcome())
                        .findAny()
                        .orElseThrow(() -> refused(
                                Refusal.Code.BAD_REQUEST, "options.room must be a run that is over", "run-unfinished"));
    }

    private boolean isHidden(Ghost.Copied copied) {
        var ghost = (Ghost<?>) played.mode(Ghost.MODE.name()).orElseThrow().setup();
        return ghost.dealer()
                .boardOf(ghost.dealIn(copied))
                .filter(board -> site.families().stream().anyMatch(family -> family.rulesOut(board)))
                .isPresent();
    }

    private static RefusedException refused(Refusal.Code code, String why, String cause) {
        return new RefusedException(code.because(why).withCause(cause));
    }
}
