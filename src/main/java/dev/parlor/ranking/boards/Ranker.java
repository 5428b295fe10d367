package dev.parlor.ranking.boards;

import java.util.List;

/** Says what the stored results of one kind do to the standings. */
public interface Ranker {
    /** A room with a result of this kind, and when that was stored. */
    record Pending(String kind, String room, long at) {}

    /** Stored with pending results, so it never changes. */
    String kind();

    /** One player's are in the order of their commits. */
    List<Standings.Change> changesBy(List<Pending> results);

    /** What makes the present standings of a player who has none, from all their results. */
    List<Standings.Change> replay(String playerId, long now);
}
