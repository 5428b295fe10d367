package dev.parlor.features.party;

import dev.parlor.features.party.rules.PartyEvent;
import dev.parlor.features.party.rules.Schedule;
import dev.parlor.platform.storage.Fault;
import dev.parlor.platform.storage.Ids;
import dev.parlor.platform.time.Uptime;
import dev.parlor.rooms.runtime.ServerRooms;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Moves parties on by their {@link Schedule}: with nobody connected, after a restart, and on whichever server comes first. It
 * looks ten times a second, since a countdown must end on time.
 */
@Component
class Conductor {
    private static final Logger LOG = LoggerFactory.getLogger(Conductor.class);
    private static final long RETRY_MS = 2_000;

    /** Until when each party is left alone: for as long as it is being moved on, and for a while after a failure. */
    private final Map<String, Long> busyUntil = new ConcurrentHashMap<>();

    private final PartyStore store;
    private final GameReports reports;
    private final PartyWriter writer;
    private final Rounds rounds;
    private final ServerRooms rooms;
    private final Uptime uptime;
    private final Clock clock;

    Conductor(
            PartyStore store,
            GameReports reports,
            PartyWriter writer,
            Rounds rounds,
            ServerRooms rooms,
            Uptime uptime,
            Clock clock) {
        this.store = store;
        this.reports = reports;
        this.writer = writer;
        this.rounds = rounds;
        this.rooms = rooms;
        this.uptime = uptime;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 100)
    @SuppressWarnings("FutureReturnValueIgnored") // A later look tries again after a failure.
    void moveOnWhatIsDue() {
        if (!uptime.isCurrent()) {
            return;
        }
        long now = clock.millis();
        busyUntil.values().removeIf(time -> time <= now);
        Map<String, Long> wakeTimes = store.wakeTimes();
        List<String> withEnds = wakeTimes.isEmpty() ? List.of() : reports.partiesWithEnds();
        wakeTimes.forEach((id, wakeAt) -> {
            if ((wakeAt <= now || withEnds.contains(id)) && busyUntil.putIfAbsent(id, Long.MAX_VALUE) == null) {
                moveOn(id).whenComplete((done, failure) -> {
                    if (failure != null && !Fault.isTemporary(failure)) {
                        LOG.error("Party {} cannot go on", id, failure);
                    }
                    busyUntil.put(id, failure == null ? 0 : now + RETRY_MS);
                });
            }
        });
    }

    private CompletableFuture<?> moveOn(String id) {
        return writer.change(
                        id,
                        change -> change.events.addAll(
                                change.before.schedule().advance(() -> Ids.next(change.before.now()))))
                .thenCompose(change -> {
                    boolean hasOpened = change.events.stream().anyMatch(PartyEvent.GameOpened.class::isInstance);
                    return (hasOpened ? moveOn(id) : doBeyondParty(change)).thenApply(done -> true);
                });
    }

    /** Each of these can be asked for twice, by two servers or after a crash. */
    private CompletableFuture<?> doBeyondParty(Change change) {
        PartyState state = change.before;
        var schedule = new Schedule(change.after(), state.now());
        var work = new ArrayList<CompletableFuture<?>>();
        schedule.deserters()
                .forEach((room, member) ->
                        work.add(rooms.resign(room, state.roster().playerOf(member))));
        schedule.overdue().forEach(game -> work.add(rooms.stop(game.room())));
        schedule.duePlan().ifPresent(plan -> work.add(rounds.beginDue(state, plan)));
        return CompletableFuture.allOf(work.toArray(CompletableFuture<?>[]::new));
    }
}
