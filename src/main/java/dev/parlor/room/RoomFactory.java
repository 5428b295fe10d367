package dev.parlor.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.engine.Refusal;
import dev.parlor.journal.Append;
import dev.parlor.journal.Journal;
import dev.parlor.journal.StoredRoom;
import dev.parlor.journal.Uptime;
import dev.parlor.limits.ReadPool;
import dev.parlor.peers.Peers;
import dev.parlor.player.Players;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Puts a room's parts together, for a new room or for one that comes back from the journal. */
@Component
record RoomFactory(
        Journal journal,
        Rulebooks rulebooks,
        ReadPool reads,
        Workers workers,
        SlowLane slowGames,
        Thinking computers,
        StepEffects effects,
        Quotas quotas,
        Elsewhere remote,
        Players players,
        Uptime uptime,
        Peers peers,
        Clock clock) {
    /** Completes on a thread of the rooms, once the append is durable. */
    CompletableFuture<Void> commit(Append append) {
        return journal.append(append).whenCompleteAsync((durable, failure) -> {}, workers.executor());
    }

    Room<?> opened(History<?> history) {
        return assemble(history, history.state().deadline());
    }

    /** Each page of steps is a task of its own in the read pool, so that a long room holds up nobody but its asker. */
    CompletableFuture<Room<?>> load(String roomId, String asker) {
        Supplier<RefusedException> missing =
                () -> new RefusedException(Refusal.Code.NOT_FOUND.because("there is no such room"));
        StoredRoom stored = journal.room(roomId).orElseThrow(missing);
        Rulebook<?> book = rulebooks.find(stored.game(), stored.mode()).orElseThrow(missing);
        var pages = new StepPages(journal, book, roomId, 0, Integer.MAX_VALUE);
        return readOn(reads.submit(asker, () -> History.begin(journal, book, stored, pages.next())), pages, asker);
    }

    private CompletableFuture<Room<?>> readOn(CompletableFuture<History<?>> soFar, StepPages pages, String asker) {
        return soFar.thenComposeAsync(
                history -> {
                    if (!pages.hasNext()) {
                        return completedFuture(assemble(history, Long.MAX_VALUE));
                    }
                    return readOn(
                            reads.submit(asker, () -> {
                                pages.next().forEach(history::add);
                                return history;
                            }),
                            pages,
                            asker);
                },
                workers.executor());
    }

    private <S> Room<S> assemble(History<S> history, long storedWakeAt) {
        var presenter = new Presenter<>(history, players, clock);
        var audience = new Audience(presenter, workers.forSpectators(), remote);
        var writer = new StepWriter<>(history, storedWakeAt, audience, this::commit, effects, quotas, peers, clock);
        var upkeep = new Upkeep<>(
                history, audience, writer, uptime, computers, workers.executor(), peers.areSeveral(), clock);
        return new Room<>(presenter, audience, writer, upkeep, quotas, slowGames, peers);
    }
}
