package dev.parlor.rooms.runtime;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.GAME_OVER;
import static dev.parlor.engine.Refusal.Code.NOT_SEATED;
import static dev.parlor.engine.Refusal.Code.STALE;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Command;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.peers.Peers;
import dev.parlor.rooms.audience.Audience;
import dev.parlor.rooms.audience.Client;
import dev.parlor.rooms.audience.Presenter;
import dev.parlor.rooms.audience.Request;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.pools.SlowGamePool;
import dev.parlor.rooms.rules.Reaction;
import dev.parlor.rooms.rules.Referee;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.RoomCommand;
import dev.parlor.rooms.rules.RoomState;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A room in memory, and the way of a command through it. {@link LoadedRooms} runs one of its tasks at a time. */
final class Room<S> {
    /** Longer than a claim takes, so that a reload by the one player left does not start the other's absence afresh. */
    private static final long LINGER_MS = Duration.ofMinutes(2).toMillis();

    /** A finished room of this many steps lingers too, since each look into its replay would else load it again. */
    private static final int LONG_ROOM_STEPS = 1_000;

    private static final CompletableFuture<Boolean> DONE = completedFuture(true);

    final History<S> history;
    final Presenter<S> presenter;
    final Audience audience;
    final StepWriter<S> writer;
    final Upkeep<S> upkeep;
    final Admission admission;

    /** When the timer that is set for this room goes off. */
    long timerAt = Long.MAX_VALUE;

    private final Quotas quotas;
    private final SlowGamePool slowGames;
    private final Peers peers;
    private final HeldPlays held = new HeldPlays();

    Room(
            Presenter<S> presenter,
            Audience audience,
            StepWriter<S> writer,
            Upkeep<S> upkeep,
            Quotas quotas,
            SlowGamePool slowGames,
            Peers peers) {
        history = presenter.history();
        this.presenter = presenter;
        this.audience = audience;
        this.writer = writer;
        this.upkeep = upkeep;
        this.quotas = quotas;
        this.slowGames = slowGames;
        this.peers = peers;
        admission = new Admission(history, audience, writer, upkeep, quotas, peers.areSeveral());
    }

    CompletableFuture<?> play(Play play) {
        return held.queue(play) ? DONE : upkeep.optimistically(() -> check(play));
    }

    /** As the player's own {@code resign} would. Does nothing if they have no seat, or the game is over. */
    CompletableFuture<?> resignFor(String playerId) {
        return upkeep.upToDate(() -> {
            if (history.state().isOver() || history.seats().seatOf(playerId) == null) {
                return DONE;
            }
            int seat = actingSeat(playerId);
            long now = upkeep.now();
            var resigned = (Decision.Accepted) upkeep.referee(now).decide(seat, new RoomCommand.Resign());
            return writer.take(now, seat, null, resigned.events());
        });
    }

    /** Does nothing if the game is over. */
    CompletableFuture<?> stop() {
        return upkeep.upToDate(() -> history.state().isOver() ? DONE : upkeep.act(Referee::stop));
    }

    CompletableFuture<?> react(Request request, Reaction reaction) {
        String player = request.client().playerId();
        int seat = actingSeat(player);
        if (history.state().hasOneHuman()) {
            throw new RefusedException(BAD_REQUEST.because("reactions are for online games"));
        }
        return quotas.within(Rate.REACTIONS, player, () -> {
            audience.tellAll(() -> presenter.reaction(seat, reaction, null), request.client());
            peers.tell(new Relay.Reacted(history.room().id(), seat, reaction));
            request.answer(presenter.reaction(seat, reaction, request.id()));
            return DONE;
        });
    }

    /** Fires what is due: deadlines, and then held commands. */
    CompletableFuture<?> wake() {
        audience.tellCountIfDue();
        CompletableFuture<?> done = upkeep.upToDate(() -> DONE);
        for (Play play : held.release(upkeep.now())) {
            done = done.handle((result, failure) -> play)
                    .thenCompose(next -> Failures.refusing(next.request(), play(next)));
        }
        return done;
    }

    /** When {@link #wake} must run, unless that is beyond the horizon. */
    long nextWake() {
        return Math.min(upkeep.nextDeadline(), Math.min(held.nextRelease(), audience.countDueAt()));
    }

    boolean mayLeaveMemory() {
        boolean lingers = !history.state().isOver() || history.state().version() >= LONG_ROOM_STEPS;
        return timerAt == Long.MAX_VALUE && held.isEmpty() && audience.isEmptyFor(lingers ? LINGER_MS : 0);
    }

    private CompletableFuture<Boolean> check(Play play) {
        Request request = play.request();
        Client client = request.client();
        String player = client.playerId();
        if (history.hasApplied(player, request.id())) {
            audience.admit(request);
            return DONE;
        }
        Command command = history.book().commands().read(play.command(), "command");
        int seat = actingSeat(player);
        if (play.after() != null && !history.hasApplied(player, play.after())) {
            throw new RefusedException(STALE.because("the request named in after was not applied in this room"));
        } else if (command instanceof RoomCommand.Resign || command instanceof RoomCommand.Abort) {
            // No limit keeps a player in a game.
            return decide(play, seat, command);
        }
        if (command instanceof RoomCommand.Rematch && presenter.hasDeletedPlayer()) {
            throw new RefusedException(Refusal.Code.ILLEGAL_MOVE.because("your opponent has deleted their player"));
        }
        quotas.requireFor(command, player, history.state(), seat);
        Supplier<CompletableFuture<Boolean>> deciding = () ->
                slowGames.runFor(history.book().rules(), player, client::hasLeft, () -> decide(play, seat, command));
        boolean mayOpenRoom = command instanceof RoomCommand.Restart || command instanceof RoomCommand.Rematch;
        return mayOpenRoom ? quotas.within(Rate.NEW_ROOMS, player, deciding) : deciding.get();
    }

    private CompletableFuture<Boolean> decide(Play play, int seat, Command command) {
        long now = upkeep.now();
        Referee<S> referee = upkeep.refereeOf(play, now);
        if (referee.isOutOfTime(seat)) {
            return writer.take(now, null, null, referee.expire()).thenApply(done -> {
                throw new RefusedException(GAME_OVER.because("your time is up"));
            });
        }
        Decision decision = referee.decide(seat, command);
        if (decision instanceof Refusal refusal) {
            throw new RefusedException(refusal);
        } else if (decision instanceof Decision.Held early) {
            held.hold(play, early.until());
            return DONE;
        }
        audience.countAbsenceAfresh(seat);
        return writer.take(now, seat, play.request(), ((Decision.Accepted) decision).events());
    }

    private int actingSeat(String player) {
        Integer seat = history.seats().seatOf(player);
        if (seat == null) {
            throw new RefusedException(NOT_SEATED.because("you have no seat in this room"));
        }
        RoomState<S> state = history.state();
        return state.mode().seating() == Seating.ONE_SCREEN
                ? state.rules().turn(state.position()).orElse(seat)
                : seat;
    }
}
