package dev.parlor.rooms.rules;

import dev.parlor.engine.Viewer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who sits where.
 *
 * @param players the player's id in each taken seat
 */
public record Seats(Map<Integer, String> players) {
    public static final Seats NONE = new Seats(Map.of());

    public Seats {
        players = Map.copyOf(players);
    }

    /** The first seat that the player holds; on one screen they hold both. */
    public @Nullable Integer seatOf(@Nullable String playerId) {
        for (int seat = 0; seat < 2; seat++) {
            if (playerId != null && playerId.equals(players.get(seat))) {
                return seat;
            }
        }
        return null;
    }

    /** A bit for each seat that the player holds. */
    public int heldBy(String playerId) {
        return (playerId.equals(players.get(0)) ? 1 : 0) | (playerId.equals(players.get(1)) ? 2 : 0);
    }

    public Viewer viewer(@Nullable String playerId) {
        Integer seat = seatOf(playerId);
        return seat == null ? Viewer.SPECTATOR : new Viewer(seat);
    }

    public String first() {
        return players.getOrDefault(0, "");
    }

    public Seats with(int seat, String playerId) {
        var changed = new HashMap<>(players);
        changed.put(seat, playerId);
        return new Seats(changed);
    }

    public Seats without(int seat) {
        var changed = new HashMap<>(players);
        changed.remove(seat);
        return new Seats(changed);
    }

    public Seats swapped() {
        var changed = new HashMap<Integer, String>();
        players.forEach((seat, playerId) -> changed.put(1 - seat, playerId));
        return new Seats(changed);
    }
}
