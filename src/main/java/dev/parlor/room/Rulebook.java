package dev.parlor.room;

import dev.parlor.engine.Command;
import dev.parlor.engine.Event;
import dev.parlor.engine.Finished;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Resumed;
import dev.parlor.json.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A game, with all the commands and events that one of its rooms may see.
 *
 * @param others the books of the modes for which the game names other rules
 */
record Rulebook<S>(
        Game<S> game, Vocabulary<Command> commands, Vocabulary<Event> events, Map<String, Rulebook<?>> others) {
    static <S> Rulebook<S> of(Game<S> game) {
        var commands = new ArrayList<Class<? extends Command>>(List.of(RoomCommand.class, game.commandType()));
        var events = new ArrayList<Class<? extends Event>>(
                List.of(RoomEvent.class, Finished.class, Resumed.class, game.eventType()));
        game.wrapped().ifPresent(inner -> {
            commands.add(inner.commandType());
            events.add(inner.eventType());
        });
        var others = new HashMap<String, Rulebook<?>>();
        for (Mode mode : game.modes()) {
            game.otherRulesFor(mode).ifPresent(rules -> others.put(mode.name(), of(rules)));
        }
        return new Rulebook<>(
                game,
                new Vocabulary<>(Command.class, commands.stream().distinct().toList()),
                new Vocabulary<>(Event.class, events),
                Map.copyOf(others));
    }

    static boolean isOfGame(Event event) {
        return !(event instanceof RoomEvent || event instanceof Finished || event instanceof Resumed);
    }

    Rulebook<?> forMode(String name) {
        return others.getOrDefault(name, this);
    }

    Mode mode(String name) {
        return game.modes().stream()
                .filter(mode -> mode.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new RefusedException(Refusal.Code.BAD_REQUEST.because("mode must be one of "
                        + game.modes().stream().map(Mode::name).toList())));
    }
}
