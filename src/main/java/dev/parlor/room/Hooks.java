package dev.parlor.room;

import dev.parlor.engine.Mode;
import dev.parlor.engine.Refusal;
import dev.parlor.journal.Append;
import dev.parlor.journal.StoredRoom;
import dev.parlor.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds a mode's hook, if it has one, and asks it. */
@Component
class Hooks {
    private final List<ModeHook> all;

    Hooks(List<ModeHook> beans, List<ModeHook.Source> sources) {
        all = Stream.concat(beans.stream(), sources.stream().flatMap(source -> source.hooks().stream()))
                .toList();
    }

    Optional<ModeHook> of(String game, Mode mode) {
        return all.stream().filter(hook -> hook.serves(game, mode)).findFirst();
    }

    Optional<CompletableFuture<?>> prepare(Order order) {
        return of(order.game(), order.mode()).flatMap(hook -> hook.prepare(read(order.options(), order.mode())));
    }

    Optional<String> roomToResume(Order order, String playerId) {
        return of(order.game(), order.mode())
                .flatMap(hook -> hook.roomToResume(read(order.options(), order.mode()), playerId));
    }

    void finish(StoredRoom room, Mode mode, FinishedRoom result, Append into) {
        of(room.game(), mode)
                .ifPresent(hook -> into.alongside(() -> hook.finished(result, read(room.options(), mode))));
    }

    /** Throws unless the room is open to this player, who is null if unknown. */
    void admit(History<?> history, @Nullable String playerId) {
        if (history.seats().seatOf(playerId) == null) {
            Mode mode = history.state().mode();
            of(history.room().game(), mode)
                    .flatMap(hook -> hook.lock(read(history.room().options(), mode)))
                    .ifPresent(why -> {
                        throw new RefusedException(Refusal.Code.LOCKED.because(why));
                    });
        }
    }

    static Record read(String options, Mode mode) {
        return Json.MAPPER.readValue(options, mode.optionsType());
    }
}
