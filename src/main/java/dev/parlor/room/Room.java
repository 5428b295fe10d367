package dev.parlor.room;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.GAME_OVER;
import static dev.parlor.engine.Refusal.Code.LOCKED;
import static dev.parlor.engine.Refusal.Code.NOT_SEATED;
import static dev.parlor.engine.Refusal.Code.RATE_LIMITED;
import static dev.parlor.engine.Refusal.Code.ROOM_FULL;
import static dev.parlor.engine.Refusal.Code.STALE;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.engine.Command;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Event;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Resumed;
import dev.parlor.limits.Count;
import dev.parlor.limits.Rate;
import dev.parlor.storage.Ids;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A room in memory. {@link Mailboxes} runs one of its tasks at a time, each until its future completes. */
final class Room<S> {
    /** A deadline this near gets a timer. The sweep of stored deadlines comes round sooner than that. */
    static final long HORIZON_MS = 2_000;

    /** Longer than a claim takes, so that a reload by the one player left does not start the other's absence afresh. */
    private static final long LINGER_MS = Duration.ofMinutes(2).toMillis();

    private static final int CONFLICT_RETRIES = 5;
    private static final CompletableFuture<?> DONE = completedFuture(true);

    final History<S> history;
    final Presenter<S> presenter;
    final Audience audience;
    private final Services services;
    private final HeldPlays held = new HeldPlays();
    /** After a failed commit, the journal may hold a step that this room has not seen. */
    private boolean doubtful;

    Room(Services services, History<S> history) {
        this.services = services;
        this.history = history;
        presenter = new Presenter<>(history, services.players());
        audience = new Audience(presenter, services.workers().forSpectators());
    }

    /** Runs the action on the room as it stands now, and again if another writer gets in first. */
    <T> CompletableFuture<T> upToDate(Supplier<CompletableFuture<T>> action) {
        return upToDate(action, Long.MAX_VALUE, CONFLICT_RETRIES);
    }

    CompletableFuture<?> watch(Request request) {
        return upToDate(() -> completedFuture(true)).thenRun(() -> audience.admit(request));
    }

    CompletableFuture<?> join(Request request) {
        return upToDate(() -> takeSeat(request).thenRun(() -> audience.admit(request)));
    }

    /** Seats someone who asked for a quick match. False if nobody waits here any more. */
    CompletableFuture<Boolean> pair(Request request) {
        return upToDate(() -> {
            if (!history.state().waitsForQuickMatch()) {
                return completedFuture(false);
            }
            boolean isOwn = history.seats().seatOf(request.client().playerId()) != null;
            if (!isOwn && !audience.hasPlayers()) {
                return callOff().thenApply(done -> false);
            }
            return (isOwn ? history.storeAsAnswerTo(request) : seat(request)).thenApply(done -> {
                audience.admit(request);
                return true;
            });
        });
    }

    CompletableFuture<?> react(Request request, Reaction reaction) {
        int seat = actingSeat(request.client().playerId());
        if (history.state().hasOneHuman()) {
            throw new RefusedException(BAD_REQUEST.because("reactions are for online games"));
        } else if (!services.limits().allows(Rate.REACTIONS, request.client().playerId())) {
            throw new RefusedException(RATE_LIMITED.because(Rate.REACTIONS.explanation()));
        }
        audience.tellAll(() -> presenter.reaction(seat, reaction, null), request.client());
        request.answer(presenter.reaction(seat, reaction, request.id()));
        return DONE;
    }

    CompletableFuture<?> play(Play play) {
        Game<S> game = history.book().game();
        // The wait behind a slow decision is not the player's doing, so a deadline within it comes after the command.
        long asOf = game.isSlow() ? play.arrivedAt() : Long.MAX_VALUE;
        return held.queue(play)
                ? DONE
                : upToDate(
                        () -> services.slowLane()
                                .runFor(game, () -> decide(play).thenApply(done -> true)),
                        asOf,
                        CONFLICT_RETRIES);
    }

    CompletableFuture<?> leave(Client client) {
        audience.remove(client);
        if (waitIsOrphaned()) {
            return upToDate(() -> (waitIsOrphaned() ? callOff() : DONE).thenApply(done -> true));
        }
        return offerIsOrphaned() ? upToDate(() -> withdrawOrphanedOffer().thenApply(done -> true)) : DONE;
    }

    /** Fires what is due: deadlines, and then held commands. */
    CompletableFuture<?> wake() {
        audience.tellCountIfDue();
        CompletableFuture<?> done = upToDate(() -> completedFuture(true));
        for (Play play : held.release(history.now())) {
            done = done.handle((result, failure) -> play)
                    .thenCompose(next -> Failures.refusing(next.request(), play(next)));
        }
        return done;
    }

    /** The stored wake-up time has come, but the deadline may have moved away since it was stored. */
    CompletableFuture<?> wakeAsStored() {
        return wake().thenCompose(woken ->
                !history.state().isOver() && !isNear(history.state().deadline())
                        ? history.storeDeadline()
                        : CompletableFuture.<Void>completedFuture(null));
    }

    /** When {@link #wake} must run, unless that is beyond the horizon. */
    long nextWake() {
        long deadline = history.state().deadline();
        // While the database fails, the sweep retries at its own pace.
        long next = isNear(deadline) && !doubtful ? deadline : Long.MAX_VALUE;
        return Math.min(next, Math.min(held.nextRelease(), audience.countDueAt()));
    }

    /** Null unless the home page may show this room. */
    @Nullable
    Listing listing() {
        Seating seating = history.state().terms().seating();
        boolean isPublic = seating == Seating.QUICK_MATCH || seating == Seating.COMPUTER;
        return isPublic && !history.state().isOver() && audience.hasPlayers()
                ? presenter.listing(audience.spectators())
                : null;
    }

    boolean mayLeaveMemory() {
        return held.isEmpty() && audience.isEmptyFor(history.state().isOver() ? 0 : LINGER_MS);
    }

    private boolean isNear(long time) {
        return time - history.now() <= HORIZON_MS;
    }

    private <T> CompletableFuture<T> upToDate(Supplier<CompletableFuture<T>> action, long asOf, int retries) {
        return clearDoubt()
                .thenCompose(done -> giveBackDowntime())
                .thenCompose(done -> fireDeadlines(asOf))
                .thenCompose(done -> action.get())
                .exceptionallyCompose(failure -> {
                    doubtful |= !Failures.isRefusal(failure);
                    return Failures.isConflict(failure) && retries > 0
                            ? upToDate(action, asOf, retries - 1)
                            : failedFuture(failure);
                });
    }

    private CompletableFuture<?> clearDoubt() {
        if (!doubtful) {
            return DONE;
        }
        return history.sync().thenRun(() -> {
            history.catchUp(step -> audience.tell(step, null));
            doubtful = false;
        });
    }

    private CompletableFuture<?> giveBackDowntime() {
        RoomState<S> state = history.state();
        long gap = state.isOver() ? 0 : services.uptime().downtime(state.lastStepAt(), history.now());
        if (gap == 0) {
            return DONE;
        }
        history.seats().players().keySet().forEach(audience::countAbsenceAfresh);
        return act(history.now(), List.of(new Resumed(gap)));
    }

    private CompletableFuture<?> fireDeadlines(long asOf) {
        long deadline = history.state().deadline();
        long now = history.now();
        if (deadline > Math.min(now, asOf)) {
            return DONE;
        }
        Optional<ComputerSeat> computer = history.state().computerToMove();
        if (computer.isPresent()) {
            return moveFor(computer.get());
        }
        List<Event> events = referee(now, now, 0).expire();
        if (events.isEmpty()) {
            throw new IllegalStateException(history.room().game() + " does nothing at its deadline");
        }
        return act(now, events).thenCompose(done -> fireDeadlines(asOf));
    }

    private CompletableFuture<?> moveFor(ComputerSeat computer) {
        RoomState<S> state = history.state();
        return services.thinking()
                .choose(state.game().computer().orElseThrow(), state.position(), computer.level())
                .thenComposeAsync(
                        command -> {
                            long now = history.now();
                            var move = (Decision.Accepted) referee(now, now, 0).decide(computer.seat(), command);
                            return history.append(now, computer.seat(), null, move.events());
                        },
                        services.workers().executor())
                .thenAccept(step -> audience.tell(step, null));
    }

    private CompletableFuture<?> takeSeat(Request request) {
        Table table = history.state().table();
        if (history.seats().seatOf(request.client().playerId()) != null) {
            return DONE;
        } else if (table.freeSeats() == 0) {
            throw new RefusedException(ROOM_FULL.because("every seat is taken; watch instead"));
        } else if (table.status() == Status.OVER) {
            throw new RefusedException(GAME_OVER.because("this invitation has expired or was cancelled"));
        } else if (history.state().waitsForQuickMatch()) {
            throw new RefusedException(LOCKED.because("this seat goes to the next player who creates a quick match"));
        }
        return seat(request);
    }

    private CompletableFuture<?> seat(Request request) {
        return history.append(history.now(), 1, request, List.of(new RoomEvent.Joined(1)))
                .thenAccept(step -> audience.tell(step, null));
    }

    private CompletableFuture<?> decide(Play play) {
        Request request = play.request();
        String player = request.client().playerId();
        if (history.hasApplied(player, request.id())) {
            audience.admit(request);
            return DONE;
        }
        Command command = history.book().commands().read(play.command(), "command");
        int seat = actingSeat(player);
        if (play.after() != null && !history.hasApplied(player, play.after())) {
            throw new RefusedException(STALE.because("the request named in after was not applied in this room"));
        }
        boolean leaves = command instanceof RoomCommand.Resign || command instanceof RoomCommand.Restart;
        if (!leaves && services.limits().reached(Count.STEPS_IN_ROOM, () -> history.state().stepsBesideRival(seat))) {
            throw new RefusedException(RATE_LIMITED.because(Count.STEPS_IN_ROOM.explanation()));
        }
        long now = history.now();
        Referee<S> referee = referee(
                now, Math.min(now, play.arrivedAt()), Math.min(request.client().lagMs(), Clocks.MOST_LAG_MS));
        if (referee.isOutOfTime(seat)) {
            return act(now, referee.expire()).thenRun(() -> request.refuse(GAME_OVER.because("your time is up")));
        }
        Decision decision = referee.decide(seat, command);
        if (decision instanceof Refusal refusal) {
            throw new RefusedException(refusal);
        } else if (decision instanceof Decision.Held early) {
            held.hold(play, early.until());
            return DONE;
        }
        return history.append(now, seat, request, ((Decision.Accepted) decision).events())
                .thenAccept(step -> {
                    audience.tell(step, request);
                    audience.countAbsenceAfresh(seat);
                });
    }

    private int actingSeat(String player) {
        Integer seat = history.seats().seatOf(player);
        if (seat == null) {
            throw new RefusedException(NOT_SEATED.because("you have no seat in this room"));
        }
        RoomState<S> state = history.state();
        return state.mode().seating() == Seating.ONE_SCREEN
                ? state.game().turn(state.position()).orElse(seat)
                : seat;
    }

    private boolean waitIsOrphaned() {
        return history.state().waitsForQuickMatch() && !audience.hasPlayers();
    }

    private CompletableFuture<?> callOff() {
        long now = history.now();
        return act(now, referee(now, now, 0).callOff());
    }

    private boolean offerIsOrphaned() {
        Integer offer = history.state().table().rematchOffer();
        return offer != null && !audience.presenceOf(offer).connected();
    }

    private CompletableFuture<?> withdrawOrphanedOffer() {
        Integer offer = history.state().table().rematchOffer();
        return offer == null ? DONE : act(history.now(), List.of(new RoomEvent.RematchWithdrawn(offer)));
    }

    /** A step that nobody asked for. */
    private CompletableFuture<?> act(long at, List<Event> events) {
        return history.append(at, null, null, events).thenAccept(step -> audience.tell(step, null));
    }

    private Referee<S> referee(long now, long arrivedAt, long lagMs) {
        var context = new Context(now, history.room().seed(), arrivedAt);
        return new Referee<>(history.state(), context, lagMs, audience::presenceOf, () -> Ids.next(now));
    }
}
