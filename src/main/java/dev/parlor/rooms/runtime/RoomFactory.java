package dev.parlor.rooms.runtime;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.engine.Refusal;
import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.platform.time.Uptime;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.audience.Audience;
import dev.parlor.rooms.audience.Presenter;
import dev.parlor.rooms.audience.RemotePresence;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.journal.StepPages;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.opening.Hooks;
import dev.parlor.rooms.opening.Rulebooks;
import dev.parlor.rooms.pools.ComputerPool;
import dev.parlor.rooms.pools.RoomThreads;
import dev.parlor.rooms.pools.SlowGamePool;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.Rulebook;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Puts a room's parts together, for a new room or for one that comes back from the journal. */
@Component
record RoomFactory(
        Journal journal,
        Rulebooks rulebooks,
        Hooks hooks,
        ReadPool reads,
        RoomThreads threads,
        SlowGamePool slowGames,
        ComputerPool computers,
        StepEffects effects,
        Quotas quotas,
        RemotePresence remote,
        Players players,
        Uptime uptime,
        Peers peers,
        Clock clock) {
    /** Completes on a thread of the rooms, once the append is durable. */
    CompletableFuture<Void> commit(Append append) {
        return journal.append(append).whenCompleteAsync((durable, failure) -> {}, threads.executor());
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
                threads.executor());
    }

    private <S> Room<S> assemble(History<S> history, long storedWakeAt) {
        var presenter = new Presenter<>(history, players, hooks.playersIn(history), clock);
        var audience = new Audience(presenter, threads.forSpectators(), remote);
        var writer = new StepWriter<>(history, storedWakeAt, audience, this::commit, effects, quotas, peers, clock);
        var upkeep = new Upkeep<>(
                history, audience, writer, uptime, computers, threads.executor(), peers.areSeveral(), clock);
        return new Room<>(presenter, audience, writer, upkeep, quotas, slowGames, peers);
    }
}
