package dev.parlor.features.party.rules;

import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** A party's tables. None shows a member who was removed, and nobody loses a point by that. */
public final class Tables {
    /** The value is the mean of its members' points, so that a small team can win. */
    public record TeamPlace(int rank, int team, double value, int members) {}

    private Tables() {}

    public static List<Place> ofRound(Party party, Round round) {
        return Place.among(round.places(), member -> party.members().get(member).status() != Member.Status.REMOVED);
    }

    /** By the points of the rounds that are over. A member who has left is in it only if they have some. */
    public static List<Place> ofParty(Party party) {
        long[] points = new long[party.members().size()];
        party.rounds().forEach(round -> round.finalPlaces().forEach(place -> points[place.member()] += place.points()));
        ToLongFunction<Integer> value = member -> points[member];
        List<Integer> shown = IntStream.range(0, points.length)
                .filter(number -> party.members().get(number).isPresent()
                        || (party.members().get(number).status() == Member.Status.LEFT && points[number] > 0))
                .boxed()
                .toList();
        return Place.of(shown, Comparator.comparingLong(value).reversed(), value, member -> false);
    }

    public static List<TeamPlace> ofTeams(Party party) {
        List<Place> table = ofParty(party);
        List<LongSummaryStatistics> points = IntStream.range(0, party.teams())
                .mapToObj(team -> table.stream()
                        .filter(place -> party.members().get(place.member()).team() == team)
                        .mapToLong(Place::value)
                        .summaryStatistics())
                .toList();
        ToLongFunction<Integer> tenths =
                team -> Math.round(10 * points.get(team).getAverage());
        return Place.of(
                        IntStream.range(0, party.teams()).boxed().toList(),
                        Comparator.comparingLong(tenths).reversed(),
                        tenths,
                        team -> false)
                .stream()
                .map(place -> new TeamPlace(place.rank(), place.member(), place.value() / 10.0, (int)
                        points.get(place.member()).getCount()))
                .toList();
    }
}
