package dev.parlor.rooms.rules;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Opening;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.TypeNames;
import dev.parlor.engine.progress.Progress;
import dev.parlor.platform.json.Json;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One room as pure functions, played by commands that are made at random from their own record types. */
final class RandomPlay<S> {
    private static final int TRIES = 20_000;
    /** Enough to open the modes that wait for a level. */
    private static final Progress PROGRESS =
            new Progress(Map.of(Progress.starsCounter(3), 1L, Progress.starsCounter(10), 1L));

    final Rulebook<S> book;
    final List<Step> steps = new ArrayList<>();
    RoomState<S> state;
    private final Seed seed;
    private final Random random = new Random(1);
    private long now = 1_000_000;

    RandomPlay(Rulebook<S> book, Record options, Seed seed) {
        this.book = book;
        this.seed = seed;
        Mode mode = book.mode().mode();
        var events = new ArrayList<Event>(List.of(
                new Terms(mode.seating(), Optional.empty(), Optional.empty(), false, false).created(mode, null)));
        IntStream.range(0, mode.seating().seats()).forEach(seat -> events.add(new RoomEvent.Joined(seat)));
        events.addAll(((Decision.Accepted)
                        book.mode().setup().open(new Opening(mode, options, PROGRESS, new Context(now, seed))))
                .events());
        steps.add(new Step(1, now, 0, null, events));
        state = RoomState.start(book.mode(), steps.get(0));
    }

    /** Takes a deadline that is due, or else a move, or else the next deadline. */
    void step() {
        now += 4_000;
        for (int attempt = 0; attempt < TRIES && state.gameDeadline() > now; attempt++) {
            int seat = state.rules()
                    .turn(state.position())
                    .orElse(random.nextInt(state.mode().seating().seats()));
            if (referee().decide(seat, randomCommand()) instanceof Decision.Accepted accepted) {
                take(seat, accepted.events());
                return;
            }
        }
        now = Math.max(now, state.deadline());
        take(null, referee().expire());
    }

    void resign() {
        take(0, ((Decision.Accepted) referee().decide(0, new RoomCommand.Resign())).events());
    }

    private void take(Integer seat, List<Event> events) {
        var step = new Step(state.version() + 1, now, seat, null, events);
        steps.add(step);
        state = state.after(step);
    }

    private Referee<S> referee() {
        return new Referee<>(state, new Context(now, seed), Lag.NONE, seat -> new Presence(true, 0), () -> "next");
    }

    private Command randomCommand() {
        List<Class<?>> types = book.rules().commandTypes().stream()
                .flatMap(RandomPlay::recordsUnder)
                .toList();
        Class<?> type = types.get(random.nextInt(types.size()));
        var fields = new HashMap<String, Object>(Map.of("type", TypeNames.of(type)));
        // Whole numbers lie near each other, as the cells of a swap must.
        int near = random.nextInt(1 << random.nextInt(2, 9));
        for (RecordComponent part : type.getRecordComponents()) {
            if (part.getType() == List.class) {
                fields.put(part.getName(), List.of(-random.nextInt(60, 150), random.nextInt(80)));
            } else if (part.getType().isEnum()) {
                fields.put(part.getName(), part.getType().getEnumConstants()[0]);
            } else if (part.getType().isPrimitive()) {
                fields.put(part.getName(), near + random.nextInt(random.nextBoolean() ? 2 : 10));
            }
        }
        return book.commands().read(Json.MAPPER.valueToTree(fields), "");
    }

    private static Stream<Class<?>> recordsUnder(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(RandomPlay::recordsUnder)
                : Stream.of(type);
    }
}
