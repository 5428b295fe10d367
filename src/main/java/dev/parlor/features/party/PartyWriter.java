package dev.parlor.features.party;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.engine.InParty;
import dev.parlor.features.party.rules.Deal;
import dev.parlor.features.party.rules.Party;
import dev.parlor.features.party.rules.PartyEvent;
import dev.parlor.features.party.rules.Round;
import dev.parlor.features.party.rules.Schedule;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.time.Uptime;
import dev.parlor.rooms.pools.Mailboxes;
import dev.parlor.rooms.pools.RoomThreads;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.runtime.RoomReader;
import dev.parlor.rooms.runtime.ServerRooms;
import dev.parlor.rooms.runtime.ServerRooms.NewRoom;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.stereotype.Component;

/** Makes a party's steps, one at a time on each server. If another server's comes first, the step is decided afresh. */
@Component
record PartyWriter(PartyStore store, Mailboxes mailboxes, RoomThreads threads, ServerRooms rooms, Uptime uptime) {
    /** Two servers that both take a whole room's joins win about in turn. */
    private static final int RETRIES = 50;

    /** For an HTTP request. A refusal is a {@link Problem}. */
    static <T> T await(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RefusedException refused ? RoomReader.asProblem(refused.refusal) : e;
        }
    }

    /** Completes once the change is durable. The decision may run several times, and refuses by throwing. */
    CompletableFuture<Change> change(String partyId, Consumer<Change> decide) {
        return mailboxes.post("party " + partyId, postedAt -> attempt(partyId, decide, RETRIES));
    }

    private CompletableFuture<Change> attempt(String partyId, Consumer<Change> decide, int retries) {
        CompletableFuture<?> outagesKnown = uptime.isCurrent() ? completedFuture(true) : uptime.beat();
        return outagesKnown
                .thenComposeAsync(
                        known -> {
                            var change = new Change(store.read(partyId));
                            decide.accept(change);
                            return change.isEmpty() ? completedFuture(change) : commit(change);
                        },
                        threads.executor())
                .exceptionallyCompose(failure -> isConflict(failure) && retries > 0
                        ? attempt(partyId, decide, retries - 1)
                        : failedFuture(failure));
    }

    /** A game's room opens in the commit that pairs it, so that no crash parts the two. */
    private CompletableFuture<Change> commit(Change change) {
        Party after = change.after();
        var opened = new HashMap<String, NewRoom>();
        for (PartyEvent event : change.events) {
            if (event instanceof PartyEvent.GameOpened game) {
                opened.put(game.room(), roomOf(game, after, change.before));
            }
        }
        Optional<Long> wakeAt = new Schedule(after, change.before.now()).wakeAt();
        change.append.alongside(() -> store.write(change, wakeAt));
        return rooms.openWith(change.append, opened).thenApplyAsync(durable -> change, threads.executor());
    }

    private static NewRoom roomOf(PartyEvent.GameOpened game, Party party, PartyState state) {
        Round round = party.lastRound().orElseThrow();
        var options = new HashMap<String, Object>(
                Map.of("party", state.id(), "round", party.rounds().size()));
        Json.MAPPER.readTree(round.plan().options()).forEachEntry(options::put);
        return new NewRoom(
                round.plan().game(),
                InParty.MODE,
                options,
                game.members().stream().map(state.roster()::playerOf).toList(),
                Optional.empty(),
                round.deal().map(Deal::seed),
                Optional.empty());
    }

    private static boolean isConflict(Throwable failure) {
        return failure.getCause() instanceof OptimisticLockingFailureException
                || failure.getCause() instanceof DuplicateKeyException;
    }
}
