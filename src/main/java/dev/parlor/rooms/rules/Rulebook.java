package dev.parlor.rooms.rules;

import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Rules;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Resumed;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** One mode of one game, with all the commands and events that one of its rooms may see. */
public record Rulebook<S>(String game, ModeRules<S> mode, Vocabulary<Command> commands, Vocabulary<Event> events) {
    public static <S> Rulebook<S> of(String game, ModeRules<S> mode) {
        var commands = new ArrayList<Class<? extends Command>>(List.of(RoomCommand.class));
        commands.addAll(mode.rules().commandTypes());
        var events = new ArrayList<Class<? extends Event>>(List.of(RoomEvent.class, Finished.class, Resumed.class));
        events.addAll(mode.rules().eventTypes());
        events.addAll(mode.setup().openingEventTypes());
        return new Rulebook<>(
                game, mode, new Vocabulary<>(Command.class, commands), new Vocabulary<>(Event.class, events));
    }

    public Rules<S> rules() {
        return mode.rules();
    }

    /** Takes the JSON that a room keeps. */
    public Record readOptions(String stored) {
        return Json.MAPPER.readValue(stored, mode.mode().optionsType());
    }
}
