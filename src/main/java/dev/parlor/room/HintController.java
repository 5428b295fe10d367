package dev.parlor.room;

import dev.parlor.engine.Command;
import dev.parlor.engine.Computer;
import dev.parlor.engine.Refusal;
import dev.parlor.http.Problem;
import dev.parlor.limits.Rate;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Suggests a move to someone who plays the computer. */
@RestController
class HintController {
    /** The version tells a client whether the position is still the one that it asked about. */
    record Hint(int version, Command command) {}

    private final RoomAccess access;
    private final Services services;

    HintController(RoomAccess access, Services services) {
        this.access = access;
        this.services = services;
    }

    @GetMapping("/api/rooms/{id}/hint")
    Hint hint(@PathVariable String id, @Nullable Principal caller) {
        if (caller == null) {
            throw Problem.noCredentials();
        }
        Problem.unlessAllowed(services.limits(), Rate.HINTS, caller.getName());
        return hintFor(
                access.<RoomState<?>>read(id, caller.getName(), room -> awaiting(room.history, caller.getName())),
                caller.getName());
    }

    private <S> Hint hintFor(RoomState<S> state, String playerId) {
        Computer<S> computer = state.game().computer().orElseThrow();
        return new Hint(
                state.version(),
                services.thinking()
                        .choose(playerId, computer, state.position(), Computer.Level.HARD)
                        .join());
    }

    private static RoomState<?> awaiting(History<?> history, String playerId) {
        RoomState<?> state = history.state();
        if (state.terms().computer().isEmpty() || history.seats().seatOf(playerId) == null) {
            throw Problem.forbidden("a hint is only for the player of a game against the computer");
        } else if (state.isOver()) {
            throw new RefusedException(Refusal.Code.GAME_OVER.because("this game is over"));
        } else if (state.computerToMove().isPresent()) {
            throw new RefusedException(Refusal.Code.NOT_YOUR_TURN.because("the computer is to move"));
        }
        return state;
    }
}
