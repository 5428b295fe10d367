package dev.parlor.rooms.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Commands that came too early for the game's pace. They wait in one queue a player, and delay no other player. */
final class HeldPlays {
    private record Queue(long until, List<Play> plays) {}

    private final Map<String, Queue> byPlayer = new HashMap<>(0);

    void hold(Play play, long until) {
        byPlayer.put(play.request().client().playerId(), new Queue(until, new ArrayList<>(List.of(play))));
    }

    /** Puts the command behind its player's held ones. False if there are none. */
    boolean queue(Play play) {
        Queue queue = byPlayer.get(play.request().client().playerId());
        return queue != null && queue.plays.add(play);
    }

    List<Play> release(long now) {
        var due = new ArrayList<Play>();
        byPlayer.values().removeIf(queue -> queue.until <= now && due.addAll(queue.plays));
        return due;
    }

    long nextRelease() {
        return byPlayer.values().stream().mapToLong(Queue::until).min().orElse(Long.MAX_VALUE);
    }

    boolean isEmpty() {
        return byPlayer.isEmpty();
    }
}
