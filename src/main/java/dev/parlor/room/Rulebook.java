package dev.parlor.room;

import dev.parlor.engine.Command;
import dev.parlor.engine.Event;
import dev.parlor.engine.Finished;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Resumed;
import dev.parlor.engine.Rules;
import dev.parlor.json.Json;
import dev.parlor.json.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** One mode of one game, with all the commands and events that one of its rooms may see. */
record Rulebook<S>(String game, ModeRules<S> mode, Vocabulary<Command> commands, Vocabulary<Event> events) {
    static <S> Rulebook<S> of(String game, ModeRules<S> mode) {
        var commands = new ArrayList<Class<? extends Command>>(List.of(RoomCommand.class));
        commands.addAll(mode.rules().commandTypes());
        var events = new ArrayList<Class<? extends Event>>(List.of(RoomEvent.class, Finished.class, Resumed.class));
        events.addAll(mode.rules().eventTypes());
        events.addAll(mode.setup().openingEventTypes());
        return new Rulebook<>(
                game, mode, new Vocabulary<>(Command.class, commands), new Vocabulary<>(Event.class, events));
    }

    Rules<S> rules() {
        return mode.rules();
    }

    /** Takes the JSON that a room keeps. */
    Record readOptions(String stored) {
        return Json.MAPPER.readValue(stored, mode.mode().optionsType());
    }
}
