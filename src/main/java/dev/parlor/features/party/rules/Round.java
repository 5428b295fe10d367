package dev.parlor.features.party.rules;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A round as its events add up.
 *
 * @param until when its phase ends
 * @param entrants in the order of entering, which in a knockout is that of the seeds
 * @param paused those who did not show up, until they say that they are back
 * @param finalPlaces empty until it is over
 */
public record Round(
        Plan plan,
        Optional<Deal> deal,
        Phase phase,
        long until,
        List<Integer> entrants,
        List<RoundGame> games,
        Set<Integer> paused,
        List<Place> finalPlaces) {
    public enum Phase {
        COUNTDOWN,
        PLAY,
        /** No game opens any more. */
        GRACE,
        OVER
    }

    /** The end of a phase that has no time limit. */
    public static final long NEVER = Long.MAX_VALUE;

    static Round of(PartyEvent.RoundBegan began) {
        return new Round(
                began.plan(),
                began.deal(),
                Phase.COUNTDOWN,
                began.startsAt(),
                List.of(),
                List.of(),
                Set.of(),
                List.of());
    }

    public boolean isOver() {
        return phase == Phase.OVER;
    }

    public List<RoundGame> running() {
        return games.stream().filter(game -> !game.isOver()).toList();
    }

    RoundRules rules() {
        return switch (plan.format()) {
            case DEAL -> new OneDeal(this);
            case ARENA -> new Arena(this);
            case KNOCKOUT -> new Bracket(this);
        };
    }

    List<Place> places() {
        return isOver() ? finalPlaces : rules().places();
    }

    /** Whether a member has sat down to a game for two. */
    Predicate<Integer> showedUp() {
        return games.stream()
                .flatMap(game ->
                        game.members().stream().filter(member -> !game.noShow().equals(Optional.of(member))))
                .collect(Collectors.toSet())::contains;
    }

    Round after(PartyEvent.OfRound event) {
        if (event instanceof PartyEvent.Entered entered) {
            return new Round(
                    plan,
                    deal,
                    phase,
                    until,
                    Stream.concat(entrants.stream(), entered.members().stream()).toList(),
                    games,
                    paused,
                    finalPlaces);
        } else if (event instanceof PartyEvent.GameOpened opened) {
            return with(
                    Lists.set(games, games.size(), new RoundGame(opened.room(), opened.members(), Report.NONE)),
                    paused);
        } else if (event instanceof PartyEvent.GameEnded ended) {
            return reported(ended.room(), ended.report());
        } else if (event instanceof PartyEvent.PhaseBegan began) {
            return with(began.phase(), began.until(), finalPlaces);
        } else if (event instanceof PartyEvent.RoundEnded ended) {
            return with(Phase.OVER, ended.breakUntil(), ended.places());
        }
        return until == NEVER ? this : with(phase, until + ((PartyEvent.Resumed) event).gapMs(), finalPlaces);
    }

    /** For a room of this round. */
    Round reported(String room, Report report) {
        int index = games.size() - 1;
        while (!games.get(index).room().equals(room)) {
            index--;
        }
        var game = new RoundGame(room, games.get(index).members(), report);
        Optional<Integer> noShow = game.noShow();
        return with(
                Lists.set(games, index, game),
                noShow.isEmpty()
                        ? paused
                        : Stream.concat(paused.stream(), noShow.stream()).collect(Collectors.toUnmodifiableSet()));
    }

    Round unpaused(int member) {
        return with(games, paused.stream().filter(other -> other != member).collect(Collectors.toUnmodifiableSet()));
    }

    private Round with(List<RoundGame> nextGames, Set<Integer> nextPaused) {
        return new Round(plan, deal, phase, until, entrants, nextGames, nextPaused, finalPlaces);
    }

    private Round with(Phase next, long nextUntil, List<Place> places) {
        return new Round(plan, deal, next, nextUntil, entrants, games, paused, places);
    }
}
