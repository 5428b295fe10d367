package dev.parlor.daily;

import dev.parlor.daily.rules.Challenge;
import dev.parlor.daily.rules.Challenge.Options;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Seed;
import dev.parlor.journal.StoredRoom;
import dev.parlor.json.BadJsonException;
import dev.parlor.json.Shape;
import dev.parlor.room.FinishedRoom;
import dev.parlor.room.ModeHook;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Ties one game's daily rooms to the calendar, the draws and the first attempts. */
record DailyHook(Challenge<?, ?> challenge, Calendar calendar, Draws draws, Attempts attempts) implements ModeHook {
    /** All that a client may say: practice before the first attempt would be a look at the deal. */
    record Choice(Optional<String> day) {}

    @Override
    public boolean serves(String game, Mode mode) {
        return game.equals(challenge.name()) && mode.equals(Challenge.MODE);
    }

    @Override
    public Record read(JsonNode options) {
        LocalDate day = Shape.read(options, Choice.class, "options")
                .day()
                .map(text -> Calendar.read(text, "options.day"))
                .orElseGet(calendar::today);
        challenge.setter().fixedOptions().forEach((name, value) -> {
            JsonNode sent = options.path(name);
            if (options.hasNonNull(name) && !(sent.isInt() && sent.intValue() == value)) {
                throw new BadJsonException("options." + name + " must be " + value + " in the daily challenge");
            }
        });
        return new Options(day.toString(), false);
    }

    @Override
    public Optional<CompletableFuture<?>> prepare(Record options) {
        return isOfToday(options) ? draws.drawIfMissing(challenge, dayOf(options)) : Optional.empty();
    }

    @Override
    public Optional<String> roomToResume(Record options, String playerId) {
        return firstAttempt(options, playerId)
                .filter(attempt -> attempt.status() == Attempts.Status.PLAYING)
                .map(Attempts.Attempt::room);
    }

    /** A request that finds an attempt under way was overtaken by its twin: it fails on the key, and then resumes. */
    @Override
    public Record forPlayer(Record options, String playerId, boolean isRestart) {
        boolean isPractice = isRestart
                || !isOfToday(options)
                || firstAttempt(options, playerId)
                        .filter(attempt -> attempt.status() != Attempts.Status.PLAYING)
                        .isPresent();
        return new Options(((Options) options).day(), isPractice);
    }

    @Override
    public Optional<Seed> seed(Record options) {
        return draw(options).map(Draws.Draw::seed);
    }

    @Override
    public Record resolve(Record options) {
        return draw(options)
                .<Record>map(draw -> new Challenge.Drawn((Options) options, draw.deal()))
                .orElse(options);
    }

    @Override
    public void opened(StoredRoom room, Record options, String playerId) {
        if (options instanceof Options ranked && !ranked.practice()) {
            attempts.begin(room, ranked.day(), playerId);
        }
    }

    @Override
    public void finished(FinishedRoom room, Record options) {
        if (!((Options) options).practice()) {
            attempts.finish(room);
        }
    }

    @Override
    public Optional<String> lock(Record options) {
        return dayOf(options).isBefore(calendar.today())
                ? Optional.empty()
                : Optional.of("a daily challenge is closed to all but its player until its day ends");
    }

    /** Tomorrow's is drawn ahead, and is nobody's to see. */
    private Optional<Draws.Draw> draw(Record options) {
        return dayOf(options).isAfter(calendar.today()) ? Optional.empty() : draws.find(challenge, dayOf(options));
    }

    private Optional<Attempts.Attempt> firstAttempt(Record options, String playerId) {
        return attempts.find(playerId, ((Options) options).day(), challenge.name());
    }

    private boolean isOfToday(Record options) {
        return dayOf(options).equals(calendar.today());
    }

    private static LocalDate dayOf(Record options) {
        return LocalDate.parse(((Options) options).day());
    }
}
