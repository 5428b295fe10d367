package dev.parlor.features.daily;

import dev.parlor.engine.Mode;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.daily.Daily;
import dev.parlor.engine.daily.Daily.Options;
import dev.parlor.platform.json.BadJsonException;
import dev.parlor.platform.json.Shape;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.opening.ModeHook;
import dev.parlor.rooms.parents.RoomEnds;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Ties one game's daily rooms to the calendar, the draws and the first attempts. */
record DailyHook(Daily<?, ?> challenge, Calendar calendar, Draws draws, Attempts attempts, RoomEnds ends)
        implements ModeHook<Options> {
    /** All that a client may say: practice before the first attempt would be a look at the deal. */
    record Choice(Optional<String> day) {}

    @Override
    public String game() {
        return challenge.name();
    }

    @Override
    public Mode mode() {
        return Daily.MODE;
    }

    @Override
    public List<String> optionNames() {
        return Stream.concat(
                        Shape.fieldsOf(Choice.class).stream(),
                        challenge.dealer().fixedOptions().keySet().stream().sorted())
                .toList();
    }

    @Override
    public Options read(JsonNode options, String playerId) {
        LocalDate day = Shape.read(options, Choice.class, "options")
                .day()
                .map(text -> Calendar.read(text, "options.day"))
                .orElseGet(calendar::today);
        challenge.dealer().fixedOptions().forEach((name, value) -> {
            JsonNode sent = options.path(name);
            if (options.hasNonNull(name) && !(sent.isInt() && sent.intValue() == value)) {
                throw new BadJsonException("options." + name + " must be " + value + " in the daily challenge");
            }
        });
        return new Options(day.toString(), false);
    }

    @Override
    public Optional<CompletableFuture<?>> prepare(Options options, String playerId) {
        return isOfToday(options)
                ? ends.settle(playerId).or(() -> draws.drawIfMissing(challenge, dayOf(options)))
                : Optional.empty();
    }

    @Override
    public Optional<String> roomToResume(Options options, String playerId) {
        return firstAttempt(options, playerId)
                .filter(attempt -> attempt.status() == Attempts.Status.PLAYING)
                .map(Attempts.Attempt::room);
    }

    /** Of two requests at once, the later finds an attempt under way. It fails on the key, and then resumes that attempt. */
    @Override
    public Resolution<Options> resolve(Options options, String playerId, boolean isRestart) {
        boolean isPractice = isRestart
                || !isOfToday(options)
                || firstAttempt(options, playerId)
                        .filter(attempt -> attempt.status() != Attempts.Status.PLAYING)
                        .isPresent();
        var kept = new Options(options.day(), isPractice);
        Optional<Draws.Draw> draw = draw(options);
        return new Resolution<>(
                kept,
                draw.<Record>map(drawn -> new Daily.Drawn(kept, drawn.deal())).orElse(kept),
                draw.map(Draws.Draw::seed));
    }

    @Override
    public void opened(StoredRoom room, Options options, String playerId) {
        if (!options.practice()) {
            attempts.begin(room, options.day(), playerId);
        }
    }

    @Override
    public Optional<String> parent(Options options) {
        return options.practice() ? Optional.empty() : Optional.of(attempts.nameOf(options.day()));
    }

    @Override
    public Optional<Refusal> lock(Options options) {
        return dayOf(options).isBefore(calendar.today())
                ? Optional.empty()
                : Optional.of(Refusal.Code.LOCKED.because(
                        "a daily challenge is closed to all but its player until its day ends"));
    }

    /** Tomorrow's deal is drawn ahead, and must not be shown yet. */
    private Optional<Draws.Draw> draw(Options options) {
        return dayOf(options).isAfter(calendar.today()) ? Optional.empty() : draws.find(challenge, dayOf(options));
    }

    private Optional<Attempts.Attempt> firstAttempt(Options options, String playerId) {
        return attempts.find(playerId, options.day(), challenge.name());
    }

    private boolean isOfToday(Options options) {
        return dayOf(options).equals(calendar.today());
    }

    private static LocalDate dayOf(Options options) {
        return LocalDate.parse(options.day());
    }
}
