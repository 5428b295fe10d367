package dev.parlor.rooms.opening;

import dev.parlor.engine.Refusal;
import dev.parlor.players.identity.Player;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.Rulebook;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds a mode's hook, and hands it options of its own type. */
@Component
public class Hooks {
    /** A hook with the options of one room. */
    public record Bound<O extends Record>(ModeHook<O> hook, O options) {
        public Optional<CompletableFuture<?>> prepare(String playerId) {
            return hook.prepare(options, playerId);
        }

        public Optional<String> roomToResume(String playerId) {
            return hook.roomToResume(options, playerId);
        }

        ModeHook.Resolution<O> resolve(String playerId, boolean isRestart) {
            return hook.resolve(options, playerId, isRestart);
        }

        void opened(StoredRoom room, String playerId) {
            hook.opened(room, options, playerId);
        }

        public Optional<String> parent() {
            return hook.parent(options);
        }

        Player shown(Player player) {
            return hook.shown(options, player);
        }

        Optional<Refusal> lock() {
            return hook.lock(options);
        }
    }

    private final List<ModeHook<?>> all;

    Hooks(List<ModeHook<?>> beans, List<ModeHook.Source> sources) {
        all = Stream.concat(beans.stream(), sources.stream().flatMap(source -> source.hooks().stream()))
                .toList();
    }

    Optional<ModeHook<?>> of(Rulebook<?> book) {
        return all.stream()
                .filter(hook -> hook.game().equals(book.game())
                        && hook.mode().equals(book.mode().mode()))
                .findFirst();
    }

    /** Takes the options as a room keeps them. */
    public Optional<Bound<?>> of(Rulebook<?> book, String options) {
        return of(book).map(hook -> bind(hook, book.readOptions(options)));
    }

    /** How a room shows its players. */
    public UnaryOperator<Player> playersIn(History<?> history) {
        return of(history.book(), history.room().options())
                .<UnaryOperator<Player>>map(hook -> hook::shown)
                .orElse(UnaryOperator.identity());
    }

    public boolean isLocked(Rulebook<?> book, String options) {
        return of(book, options).flatMap(Bound::lock).isPresent();
    }

    /** Throws unless the room is open to this player, who is null if unknown. */
    public void admit(History<?> history, @Nullable String playerId) {
        if (history.seats().seatOf(playerId) == null) {
            of(history.book(), history.room().options()).flatMap(Bound::lock).ifPresent(refusal -> {
                throw new RefusedException(refusal);
            });
        }
    }

    @SuppressWarnings("unchecked") // The options were read into the options type of the hook's mode.
    private static <O extends Record> Bound<O> bind(ModeHook<O> hook, Record options) {
        return new Bound<>(hook, (O) options);
    }
}
