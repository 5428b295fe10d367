package dev.parlor.rooms.runtime;

import static dev.parlor.engine.Refusal.Code.GAME_OVER;
import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;
import static dev.parlor.engine.Refusal.Code.LOCKED;
import static dev.parlor.engine.Refusal.Code.ROOM_FULL;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.rooms.audience.Audience;
import dev.parlor.rooms.audience.Client;
import dev.parlor.rooms.audience.RemotePresence;
import dev.parlor.rooms.audience.Request;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.rules.Referee;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.RoomEvent;
import dev.parlor.rooms.rules.Status;
import dev.parlor.rooms.rules.Table;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Who comes into one room and who leaves it: spectators, the invited, and the other half of a quick match. */
record Admission(
        History<?> history,
        Audience audience,
        StepWriter<?> writer,
        Upkeep<?> upkeep,
        Quotas quotas,
        boolean isShared) {
    private static final CompletableFuture<Boolean> DONE = completedFuture(true);

    CompletableFuture<?> watch(Request request) {
        return upkeep.upToDate(() -> writer.followProgress(request.client().playerId()))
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
                return upkeep.act(Referee::callOff).thenApply(done -> false);
            }
            return (isOwn ? writer.storeAsAnswerTo(request) : seat(request)).thenApply(done -> {
                audience.admit(request);
                return true;
            });
        });
    }

    CompletableFuture<?> decline(String playerId) {
        return upkeep.upToDate(() -> {
            if (!playerId.equals(history.room().keptFor())) {
                throw new RefusedException(LOCKED.because("only the challenged player can decline"));
            } else if (history.state().isOver()) {
                throw new RefusedException(GAME_OVER.because("this challenge is over"));
            } else if (history.state().table().status() != Status.WAITING) {
                throw new RefusedException(
                        ILLEGAL_MOVE.because("you have accepted this challenge; abort or resign instead"));
            }
            return upkeep.act(Referee::declineChallenge);
        });
    }

    /** Does nothing once the seat is taken. */
    CompletableFuture<?> withdraw() {
        return upkeep.upToDate(
                () -> history.state().table().status() == Status.WAITING ? upkeep.act(Referee::callOff) : DONE);
    }

    /** A wait for a quick match and an offer of a rematch last only while their player is there. */
    CompletableFuture<?> leave(Client client) {
        audience.remove(client);
        return waitIsOrphaned() || orphanedOffer() != null ? upkeep.upToDate(this::clearUpAfterLeaver) : DONE;
    }

    private CompletableFuture<?> takeSeat(Request request) {
        String player = request.client().playerId();
        String keptFor = history.room().keptFor();
        Table table = history.state().table();
        if (history.seats().seatOf(player) != null) {
            return writer.followProgress(player);
        } else if (table.freeSeats() == 0) {
            throw new RefusedException(ROOM_FULL.because("every seat is taken; watch instead"));
        } else if (table.status() == Status.OVER) {
            throw new RefusedException(GAME_OVER.because("this invitation has expired or was cancelled"));
        } else if (history.state().waitsForQuickMatch()) {
            throw new RefusedException(LOCKED.because("this seat goes to the next player who creates a quick match"));
        } else if (keptFor != null && !keptFor.equals(player)) {
            throw new RefusedException(
                    LOCKED.because("this seat is kept for another player").withCause("seat-kept"));
        }
        return seat(request);
    }

    private CompletableFuture<?> seat(Request request) {
        quotas.requireFreeSeat(request.client().playerId());
        return writer.seat(request);
    }

    /** Another server's word of a room that it has just opened may still be on its way. */
    private boolean mayBeUnheardOf() {
        return isShared && upkeep.now() - history.room().createdAt() < RemotePresence.SILENCE_MS;
    }

    private boolean waitIsOrphaned() {
        return history.state().waitsForQuickMatch() && !audience.isKnownToBeThere(0);
    }

    private @Nullable Integer orphanedOffer() {
        Integer offer = history.state().table().rematchOffer();
        return offer != null && !audience.isKnownToBeThere(offer) ? offer : null;
    }

    private CompletableFuture<Boolean> clearUpAfterLeaver() {
        Integer offer = orphanedOffer();
        if (offer != null) {
            return upkeep.act(referee -> List.of(new RoomEvent.RematchWithdrawn(offer)));
        }
        return waitIsOrphaned() ? upkeep.act(Referee::callOff) : DONE;
    }
}
