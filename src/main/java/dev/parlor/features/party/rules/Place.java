package dev.parlor.features.party.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * A member's line in a table.
 *
 * @param rank shared by those who are level
 * @param value what the table ranks by
 * @param points what a round's line adds to the party's table
 */
public record Place(int member, int rank, long value, int points) {
    /** Whoever played gets a point, and one more for everyone behind them. Those who are level stay in the order given. */
    static List<Place> of(
            List<Integer> members,
            Comparator<Integer> bestFirst,
            ToLongFunction<Integer> value,
            Predicate<Integer> played) {
        List<Integer> sorted = members.stream().sorted(bestFirst).toList();
        var places = new ArrayList<Place>();
        for (int first = 0, next = 0; first < sorted.size(); first = next) {
            while (next < sorted.size() && bestFirst.compare(sorted.get(first), sorted.get(next)) == 0) {
                next++;
            }
            for (int member : sorted.subList(first, next)) {
                places.add(new Place(
                        member,
                        first + 1,
                        value.applyAsLong(member),
                        played.test(member) ? 1 + sorted.size() - next : 0));
            }
        }
        return List.copyOf(places);
    }

    /** The table with only these members, ranked among themselves. Their points stay. */
    static List<Place> among(List<Place> table, Predicate<Integer> members) {
        var kept = new ArrayList<Place>();
        int oldRank = 0;
        int rank = 0;
        for (Place place : table) {
            if (members.test(place.member)) {
                rank = place.rank == oldRank ? rank : kept.size() + 1;
                oldRank = place.rank;
                kept.add(new Place(place.member, rank, place.value, place.points));
            }
        }
        return kept;
    }
}
