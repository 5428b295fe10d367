package dev.parlor.features.party.rules;

import dev.parlor.engine.party.Score;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Everybody plays the same deal once, and ranks by the game's own score. Whoever makes no move comes last. */
record OneDeal(Round round) implements RoundRules {
    @Override
    public List<Place> places() {
        var scores = new HashMap<Integer, Score>();
        round.games()
                .forEach(game -> game.report()
                        .score()
                        .ifPresent(score -> scores.put(game.members().get(0), score)));
        return Place.of(
                round.entrants(),
                Comparator.comparing(scores::get, Comparator.nullsLast(Score.BEST_FIRST)),
                member -> Optional.ofNullable(scores.get(member))
                        .map(Score::value)
                        .orElse(0L),
                scores::containsKey);
    }

    @Override
    public List<List<Integer>> pairings(Party party) {
        Set<List<Integer>> dealt =
                round.games().stream().map(RoundGame::members).collect(Collectors.toSet());
        return round.entrants().stream()
                .filter(party::plays)
                .map(List::of)
                .filter(alone -> !dealt.contains(alone))
                .toList();
    }

    @Override
    public boolean isPlayedOut() {
        return !round.games().isEmpty() && round.running().isEmpty();
    }
}
