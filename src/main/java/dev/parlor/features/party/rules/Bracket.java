package dev.parlor.features.party.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A knockout. The best seeds get the byes, and meet as late as they can. A match begins as soon as both of its players are known. */
public final class Bracket implements RoundRules {
    private final Round round;
    private final Map<Set<Integer>, List<RoundGame>> gamesOfPairs;
    private final List<List<Match>> stages = new ArrayList<>();

    public Bracket(Round round) {
        this.round = round;
        gamesOfPairs = round.games().stream().collect(Collectors.groupingBy(game -> Set.copyOf(game.members())));
        if (round.entrants().size() > 1) {
            List<Match> stage = firstStage();
            stages.add(stage);
            while (stage.size() > 1) {
                stage = stageAfter(stage);
                stages.add(stage);
            }
        }
    }

    /** The final is the last. */
    public List<List<Match>> stages() {
        return Collections.unmodifiableList(stages);
    }

    /** Those who have lost a match. */
    public Set<Integer> out() {
        return matches()
                .filter(match -> match.winner().isPresent())
                .flatMap(match -> match.members().stream().filter(member -> !member.equals(match.winner())))
                .flatMap(Optional::stream)
                .collect(Collectors.toSet());
    }

    /** By the stages that each has come through, with those who are still in before those who are out. */
    @Override
    public List<Place> places() {
        Map<Integer, Long> passed = matches()
                .flatMap(match -> match.winner().stream())
                .collect(Collectors.groupingBy(member -> member, Collectors.counting()));
        ToLongFunction<Integer> value = member -> passed.getOrDefault(member, 0L);
        Set<Integer> out = out();
        return Place.of(
                round.entrants(),
                Comparator.comparingLong(value).reversed().thenComparing(out::contains),
                value,
                round.showedUp());
    }

    /** A member who has gone is paired all the same, and then loses as in any game that they leave. */
    @Override
    public List<List<Integer>> pairings(Party party) {
        return matches().flatMap(match -> match.nextGame().stream()).toList();
    }

    @Override
    public boolean isPlayedOut() {
        return round.running().isEmpty();
    }

    private Stream<Match> matches() {
        return stages.stream().flatMap(List::stream);
    }

    private List<Match> firstStage() {
        List<Integer> seeds = List.of(0);
        while (2 * seeds.size() < round.entrants().size()) {
            int worst = 2 * seeds.size() - 1;
            seeds = seeds.stream()
                    .flatMap(seed -> Stream.of(seed, worst - seed))
                    .toList();
        }
        int worst = 2 * seeds.size() - 1;
        List<Integer> entrants = round.entrants();
        return seeds.stream()
                .map(seed -> worst - seed < entrants.size()
                        ? between(entrants.get(seed), entrants.get(worst - seed))
                        : Match.bye(entrants.get(seed)))
                .toList();
    }

    private List<Match> stageAfter(List<Match> before) {
        return IntStream.range(0, before.size() / 2)
                .mapToObj(index -> {
                    Optional<Integer> upper = before.get(2 * index).winner();
                    Optional<Integer> lower = before.get(2 * index + 1).winner();
                    return upper.isPresent() && lower.isPresent()
                            ? between(upper.get(), lower.get())
                            : Match.awaited(upper, lower);
                })
                .toList();
    }

    private Match between(int upper, int lower) {
        int favourite = round.entrants().indexOf(upper) < round.entrants().indexOf(lower) ? upper : lower;
        return Match.between(upper, lower, favourite, gamesOfPairs.getOrDefault(Set.of(upper, lower), List.of()));
    }
}
