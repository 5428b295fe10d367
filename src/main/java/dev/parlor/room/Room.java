package dev.parlor.room;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.GAME_OVER;
import static dev.parlor.engine.Refusal.Code.LOCKED;
import static dev.parlor.engine.Refusal.Code.NOT_SEATED;
import static dev.parlor.engine.Refusal.Code.RATE_LIMITED;
import static dev.parlor.engine.Refusal.Code.ROOM_FULL;
import static dev.parlor.engine.Refusal.Code.STALE;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.engine.Command;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Event;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Refusal;
import dev.parlor.limits.Count;
import dev.parlor.limits.Rate;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A room in memory. {@link Mailboxes} runs one of its tasks at a time, each until its future completes. */
final class Room<S> {
    /** Longer than a claim takes, so that a reload by the one player left does not start the other's absence afresh. */
    private static final long LINGER_MS = Duration.ofMinutes(2).toMillis();

    private static final CompletableFuture<?> DONE = completedFuture(true);

    final History<S> history;
    final Presenter<S> presenter;
    final Audience audience;
    final Upkeep<S> upkeep;
    private final Services services;
    private final HeldPlays held = new HeldPlays();

    Room(Services services, History<S> history) {
        this.services = services;
        this.history = history;
        presenter = new Presenter<>(history, services.players());
        audience = new Audience(presenter, services.workers().forSpectators(), services.elsewhere());
        upkeep = new Upkeep<>(services, history, audience);
    }

    CompletableFuture<?> watch(Request request) {
        return upkeep.upToDate(() -> followProgress(request).thenApply(done -> true))
                .thenRun(() -> audience.admit(request));
    }

    CompletableFuture<?> join(Request request) {
        return upkeep.upToDate(() -> takeSeat(request).thenRun(() -> audience.admit(request)));
    }

    /** Seats someone who asked for a quick match. False if nobody waits here any more. */
    CompletableFuture<Boolean> pair(Request request) {
        return upkeep.upToDate(() -> {
            if (!history.state().waitsForQuickMatch()) {
                return completedFuture(false);
            }
            boolean isOwn = history.seats().seatOf(request.client().playerId()) != null;
            if (!isOwn && !audience.presenceOf(0).connected() && !mayBeUnheardOf()) {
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
        services.peers().tell(new Relay.Reacted(history.room().id(), seat, reaction));
        request.answer(presenter.reaction(seat, reaction, request.id()));
        return DONE;
    }

    CompletableFuture<?> play(Play play) {
        Game<S> game = history.book().game();
        // The wait behind a slow decision is not the player's doing, so a deadline within it comes after the command.
        long asOf = game.isSlow() ? play.arrivedAt() : Long.MAX_VALUE;
        return held.queue(play)
                ? DONE
                : upkeep.optimistically(
                        () -> services.slowLane()
                                .runFor(game, () -> decide(play).thenApply(done -> true)),
                        asOf);
    }

    /** A wait for a quick match and an offer of a rematch last only while their player is there. */
    CompletableFuture<?> leave(Client client) {
        audience.remove(client);
        return waitIsOrphaned() || orphanedOffer() != null
                ? upkeep.upToDate(() -> clearUpAfterLeaver().thenApply(done -> true))
                : DONE;
    }

    CompletableFuture<?> reviewAttendance() {
        audience.review(null);
        return DONE;
    }

    /** Fires what is due: deadlines, and then held commands. */
    CompletableFuture<?> wake() {
        audience.tellCountIfDue();
        CompletableFuture<?> done = upkeep.upToDate(() -> completedFuture(true));
        for (Play play : held.release(history.now())) {
            done = done.handle((result, failure) -> play)
                    .thenCompose(next -> Failures.refusing(next.request(), play(next)));
        }
        return done;
    }

    /** When {@link #wake} must run, unless that is beyond the horizon. */
    long nextWake() {
        return Math.min(upkeep.nextDeadline(), Math.min(held.nextRelease(), audience.countDueAt()));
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

    private CompletableFuture<?> followProgress(Request request) {
        RoomState<S> state = history.state();
        String player = request.client().playerId();
        if (state.isOver() || history.seats().seatOf(player) == null) {
            return DONE;
        }
        List<Event> events = state.game()
                .catchUp(
                        state.position(),
                        () -> services.progress().of(player, history.room().game()));
        return events.isEmpty() ? DONE : upkeep.act(history.now(), events);
    }

    private CompletableFuture<?> takeSeat(Request request) {
        Table table = history.state().table();
        if (history.seats().seatOf(request.client().playerId()) != null) {
            return followProgress(request);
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
        if (!leaves
                && services.limits()
                        .reached(Count.STEPS_IN_ROOM, () -> history.state().stepsBesideRival(seat))) {
            throw new RefusedException(RATE_LIMITED.because(Count.STEPS_IN_ROOM.explanation()));
        }
        long now = history.now();
        Referee<S> referee = upkeep.referee(
                now, Math.min(now, play.arrivedAt()), Math.min(request.client().lagMs(), Clocks.MOST_LAG_MS));
        if (referee.isOutOfTime(seat)) {
            return upkeep.act(now, referee.expire())
                    .thenRun(() -> request.refuse(GAME_OVER.because("your time is up")));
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

    /** Another server's word of a room that it has just opened may still be on its way. */
    private boolean mayBeUnheardOf() {
        return services.peers().areSeveral() && history.now() - history.room().createdAt() < Elsewhere.SILENCE_MS;
    }

    private boolean waitIsOrphaned() {
        return history.state().waitsForQuickMatch() && !audience.isKnownToBeThere(0);
    }

    private @Nullable Integer orphanedOffer() {
        Integer offer = history.state().table().rematchOffer();
        return offer != null && !audience.isKnownToBeThere(offer) ? offer : null;
    }

    private CompletableFuture<?> clearUpAfterLeaver() {
        Integer offer = orphanedOffer();
        if (offer != null) {
            return upkeep.act(history.now(), List.of(new RoomEvent.RematchWithdrawn(offer)));
        }
        return waitIsOrphaned() ? callOff() : DONE;
    }

    private CompletableFuture<?> callOff() {
        long now = history.now();
        return upkeep.act(now, upkeep.referee(now, now, 0).callOff());
    }
}
