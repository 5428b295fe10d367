package dev.parlor.features.party.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** For a set time, whoever is free plays someone near in the table. */
public final class Arena implements RoundRules {
    /** What speaks against a pair, in places of the table. */
    private static final int COST_OF_SAME_SIDE = 4;

    private static final int COST_OF_SAME_TEAM = 10;

    private final Round round;
    private final Map<Integer, Tally> tallies = new HashMap<>();

    public Arena(Round round) {
        this.round = round;
        for (RoundGame game : round.games()) {
            game.members().forEach(member -> tallies.put(member, tallyOf(member).after(game, member)));
        }
    }

    public Tally tallyOf(int member) {
        return tallies.getOrDefault(member, Tally.NONE);
    }

    @Override
    public List<Place> places() {
        ToLongFunction<Integer> points = member -> tallyOf(member).points();
        return Place.of(round.entrants(), Comparator.comparingLong(points).reversed(), points, round.showedUp());
    }

    /** Whoever has waited longest chooses first, so the odd one out is never that twice in a row. */
    @Override
    public List<List<Integer>> pairings(Party party) {
        List<Integer> table =
                places().stream().map(Place::member).filter(party::plays).toList();
        Set<Integer> busy = round.running().stream()
                .flatMap(game -> game.members().stream())
                .collect(Collectors.toSet());
        List<Integer> free = table.stream()
                .filter(member -> !busy.contains(member))
                .sorted(Comparator.comparingLong(member -> tallyOf(member).freeSince()))
                .collect(Collectors.toCollection(ArrayList::new));
        Map<Integer, Integer> rows =
                IntStream.range(0, table.size()).boxed().collect(Collectors.toMap(table::get, row -> row));
        var pairs = new ArrayList<List<Integer>>();
        var unpaired = new ArrayList<Integer>();
        while (!free.isEmpty()) {
            Integer chooser = free.remove(0);
            // Two who are alone in the arena have nobody else.
            Optional<Integer> chosen = free.stream()
                    .filter(other -> table.size() == 2 || mayMeet(chooser, other))
                    .min(Comparator.comparingInt(
                            other -> Math.abs(requireNonNull(rows.get(chooser)) - requireNonNull(rows.get(other)))
                                    + costOf(chooser, other, party)));
            chosen.ifPresent(free::remove);
            chosen.ifPresentOrElse(other -> pairs.add(List.of(chooser, other)), () -> unpaired.add(chooser));
        }
        if (unpaired.size() > 1) {
            crossWithPair(unpaired.get(0), unpaired.get(1), pairs);
        }
        return pairs.stream().map(this::bySeat).toList();
    }

    @Override
    public boolean isPlayedOut() {
        return false;
    }

    /** Two who have just met can still both play, by each taking half of another pair. */
    private void crossWithPair(int one, int other, List<List<Integer>> pairs) {
        for (int index = pairs.size() - 1; index >= 0; index--) {
            for (int half = 0; half < 2; half++) {
                int forOne = pairs.get(index).get(half);
                int forOther = pairs.get(index).get(1 - half);
                if (mayMeet(one, forOne) && mayMeet(other, forOther)) {
                    pairs.set(index, List.of(one, forOne));
                    pairs.add(List.of(other, forOther));
                    return;
                }
            }
        }
    }

    private boolean mayMeet(int one, int other) {
        return tallyOf(one).lastOpponent() != other && tallyOf(other).lastOpponent() != one;
    }

    private int costOf(int one, int other, Party party) {
        return COST_OF_SAME_SIDE
                        * Math.max(0, tallyOf(one).firstMoves() * tallyOf(other).firstMoves())
                + (party.areTeammates(one, other) ? COST_OF_SAME_TEAM : 0);
    }

    /** Whoever has begun less often begins, or else whoever did not begin their last game. */
    private List<Integer> bySeat(List<Integer> pair) {
        return pair.stream()
                .sorted(Comparator.comparing(
                        this::tallyOf,
                        Comparator.comparingInt(Tally::firstMoves).thenComparing(Tally::beganLast)))
                .toList();
    }
}
