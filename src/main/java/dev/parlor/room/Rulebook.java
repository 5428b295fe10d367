package dev.parlor.room;

import dev.parlor.engine.Command;
import dev.parlor.engine.Event;
import dev.parlor.engine.Finished;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Resumed;
import dev.parlor.json.Vocabulary;
import java.util.List;

/** A game, with all the commands and events that one of its rooms may see. */
record Rulebook<S>(Game<S> game, Vocabulary<Command> commands, Vocabulary<Event> events) {
    static <S> Rulebook<S> of(Game<S> game) {
        return new Rulebook<>(
                game,
                new Vocabulary<>(Command.class, List.of(RoomCommand.class, game.commandType())),
                new Vocabulary<>(
                        Event.class, List.of(RoomEvent.class, Finished.class, Resumed.class, game.eventType())));
    }

    static boolean isOfGame(Event event) {
        return !(event instanceof RoomEvent || event instanceof Finished || event instanceof Resumed);
    }

    Mode mode(String name) {
        return game.modes().stream()
                .filter(mode -> mode.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new RefusedException(Refusal.Code.BAD_REQUEST.because("mode must be one of "
                        + game.modes().stream().map(Mode::name).toList())));
    }
}
