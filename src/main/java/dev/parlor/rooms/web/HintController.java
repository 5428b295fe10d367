package dev.parlor.rooms.web;

import dev.parlor.engine.Computer;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Command;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.pools.ComputerPool;
import dev.parlor.rooms.rules.ComputerSeat;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.runtime.RoomReader;
import java.security.Principal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Suggests a move to someone who plays the computer. */
@RestController
record HintController(RoomReader rooms, ComputerPool computers, Limits limits) {
    /** The version tells a client whether the position is still the one that it asked about. */
    record Hint(int version, Command command) {}

    @Operation("The computer's move for the player")
    @GetMapping("/api/rooms/{id}/hint")
    Hint hint(@PathVariable String id, @Nullable Principal caller) {
        if (caller == null) {
            throw Problem.noCredentials();
        }
        Problem.unlessAllowed(limits, Rate.HINTS, caller.getName());
        return hintFor(
                rooms.<RoomState<?>>read(id, caller.getName(), room -> awaiting(room.history(), caller.getName())),
                caller.getName());
    }

    private <S> Hint hintFor(RoomState<S> state, String playerId) {
        Computer<S> computer = state.rules().computer().orElseThrow();
        return new Hint(
                state.version(),
                computers
                        .choose(
                                playerId,
                                computer,
                                state.position(),
                                new ComputerSeat(state.terms().creatorSeat(), Computer.Level.HARD, Optional.empty()))
                        .join());
    }

    private static RoomState<?> awaiting(History<?> history, String playerId) {
        RoomState<?> state = history.state();
        if (state.terms().computer().isEmpty() || history.seats().seatOf(playerId) == null) {
            throw Problem.forbidden("a hint is only for the player of a game against the computer");
        } else if (state.terms().isAgainstHouse()) {
            throw Problem.forbidden("a game against a house opponent is rated, and has no hints");
        } else if (state.isOver()) {
            throw new RefusedException(Refusal.Code.GAME_OVER.because("this game is over"));
        } else if (state.computerToMove().isPresent()) {
            throw new RefusedException(Refusal.Code.NOT_YOUR_TURN.because("the computer is to move"));
        }
        return state;
    }
}
