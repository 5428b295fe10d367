package dev.parlor.rooms.runtime;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Refusal;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.audience.Client;
import dev.parlor.rooms.audience.Request;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.opening.Hooks;
import dev.parlor.rooms.opening.Opener;
import dev.parlor.rooms.opening.RoomPlan;
import dev.parlor.rooms.opening.RoomSpec;
import dev.parlor.rooms.opening.Rulebooks;
import dev.parlor.rooms.pools.Mailboxes;
import dev.parlor.rooms.pools.SlowGamePool;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.Rulebook;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Answers a request to create: with the room that it got before, with a quick match that waits, or with a new room. */
@Component
record RoomCreation(
        Journal journal,
        Rulebooks rulebooks,
        Opener opener,
        Hooks hooks,
        Quotas quotas,
        SlowGamePool slowGames,
        Mailboxes mailboxes,
        LoadedRooms rooms,
        RoomFactory factory,
        Players players,
        MatchLines lines,
        ChallengeGate challenges,
        Clock clock) {
    /** A resend that raced with its first copy, an invitation code that is taken, or another server's quick match. */
    private static final int RETRIES = 5;

    CompletableFuture<Boolean> create(Request request, String game, String mode, JsonNode options) {
        List<String> ignored = rulebooks.find(game, mode).map(opener::optionNames).stream()
                .flatMap(heeded -> options.propertyNames().stream().filter(name -> !heeded.contains(name)))
                .toList();
        Request answered = ignored.isEmpty() ? request : new IgnoringRequest(request, ignored);
        return journal.isAvailable() ? create(answered, game, mode, options, RETRIES) : Failures.unavailable();
    }

    private CompletableFuture<Boolean> create(
            Request request, String game, String mode, JsonNode options, int retries) {
        String id = Ids.next(clock.millis());
        Client client = request.client();
        Supplier<CompletableFuture<Boolean>> afresh = () -> create(request, game, mode, options, retries - 1);
        Supplier<CompletableFuture<Boolean>> answer = () -> {
            Rulebook<?> book = rulebooks.require(game, mode);
            return slowGames.runFor(
                    book.rules(),
                    client.playerId(),
                    client::hasLeft,
                    () -> place(opener.read(book, options, client.playerId()), id, request, afresh));
        };
        return mailboxes
                .post(
                        id,
                        postedAt ->
                                unlessAnswered(request, () -> quotas.within(Rate.NEW_ROOMS, client.playerId(), answer)))
                .exceptionallyCompose(
                        failure -> Failures.isConflict(failure) && retries > 0 ? afresh.get() : failedFuture(failure));
    }

    private CompletableFuture<Boolean> unlessAnswered(Request request, Supplier<CompletableFuture<Boolean>> answer) {
        String player = request.client().playerId();
        return journal.roomAnswering(player, request.id())
                .map(earlier -> rooms.run(earlier, player, room -> room.admission.watch(request)))
                .orElseGet(answer);
    }

    private CompletableFuture<Boolean> place(
            RoomSpec spec, String id, Request request, Supplier<CompletableFuture<Boolean>> afresh) {
        String player = request.client().playerId();
        if (spec.terms().seating() == Seating.QUICK_MATCH) {
            return inLine(spec, id, request);
        } else if (spec.opponent().isPresent()) {
            String opponent = spec.opponent().get();
            return challenges.admit(
                    player,
                    opponent,
                    () -> open(
                            spec, id, request, (opened, into) -> challenges.deliver(player, opponent, opened, into)));
        }
        Optional<Hooks.Bound<?>> hook = hooks.of(spec.book(), spec.options());
        Optional<CompletableFuture<?>> slowWork = hook.flatMap(bound -> bound.prepare(player));
        if (slowWork.isPresent()) {
            return slowWork.get().thenCompose(done -> afresh.get());
        }
        return hook.flatMap(bound -> bound.roomToResume(player))
                .map(earlier -> rooms.run(
                        earlier,
                        player,
                        room -> room.writer
                                .storeAsAnswerTo(request)
                                .thenCompose(stored -> room.admission.watch(request))))
                .orElseGet(() -> open(spec, id, request, (opened, into) -> {}));
    }

    /** Those who ask for the same take turns, so that each finds the room of the one before. */
    private CompletableFuture<Boolean> inLine(RoomSpec spec, String id, Request request) {
        String player = request.client().playerId();
        if (players.get(player).bot()) {
            throw new RefusedException(
                    Refusal.Code.LOCKED.because("quick match is for people; a bot plays by invitation"));
        }
        return mailboxes.post(
                spec.matchKey(), postedAt -> unlessAnswered(request, () -> pairOrWait(spec, id, request)));
    }

    private CompletableFuture<Boolean> pairOrWait(RoomSpec spec, String id, Request request) {
        String player = request.client().playerId();
        MatchLines.Choice choice = lines.of(spec.matchKey(), player);
        CompletableFuture<Boolean> paired = completedFuture(false);
        for (String waiting : choice.rooms()) {
            paired = paired.thenCompose(done ->
                    done ? completedFuture(true) : rooms.ask(waiting, player, room -> room.admission.pair(request)));
        }
        return paired.thenCompose(done -> {
            if (done) {
                return completedFuture(true);
            }
            String line = choice.line()
                    .orElseThrow(() -> RefusedException.tooMany(
                            "too many players who must not meet wait for this match: the limit is "
                                    + MatchLines.MOST_LINES));
            return open(spec, id, request, (opened, into) -> into.waitFor(id, line));
        });
    }

    /** Runs in the new room's mailbox. */
    private CompletableFuture<Boolean> open(
            RoomSpec spec, String id, Request request, BiConsumer<History<?>, Append> besides) {
        String player = request.client().playerId();
        quotas.requireFreeSeat(player);
        quotas.requireStorage(player);
        var append = new Append();
        History<?> history = opener.open(
                RoomPlan.forCreator(spec, player), id, new Opener.Origin(player, request.id()), clock.millis(), append);
        besides.accept(history, append);
        quotas.chargeStorage(player, append);
        long submittedAt = clock.millis();
        return factory.commit(append)
                .thenCompose(durable -> rooms.add(factory.opened(history), submittedAt, room -> {
                    long tookMs = clock.millis() - submittedAt;
                    room.audience.admit(request);
                    return room.writer.giveBackDelay(tookMs);
                }));
    }
}
