package dev.parlor.features.party.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What a party does by itself, as of one moment. */
public record Schedule(Party party, long now) {
    public static final long COUNTDOWN_MS = 5_000;

    /** Between the rounds of a programme. */
    public static final long BREAK_MS = 25_000;

    /** In one commit, so that no move on the site waits long behind a round's start. */
    static final int MOST_GAMES_AT_ONCE = 25;

    public PartyEvent begin(Plan plan, Optional<Deal> deal) {
        return new PartyEvent.RoundBegan(plan, deal, now + COUNTDOWN_MS);
    }

    /** The events that are due. It stops at the first games that it opens. */
    public List<PartyEvent> advance(Supplier<String> newRoomId) {
        var events = new ArrayList<PartyEvent>();
        for (List<PartyEvent> due = due(newRoomId);
                !due.isEmpty();
                due = new Schedule(party.after(events), now).due(newRoomId)) {
            events.addAll(due);
            if (due.get(0) instanceof PartyEvent.GameOpened) {
                break;
            }
        }
        return events;
    }

    /** No more games open in the live round, and those that run have so long. */
    public PartyEvent endPlay(long graceMs) {
        return new PartyEvent.PhaseBegan(Round.Phase.GRACE, now + graceMs);
    }

    /** The programme's next round, if its time has come. */
    public Optional<Plan> duePlan() {
        return party.programme()
                .filter(plans -> isBreakOver())
                .flatMap(plans -> plans.stream().findFirst());
    }

    /** The games that have outlasted the grace. */
    public List<RoundGame> overdue() {
        return party.liveRound()
                .filter(round -> round.phase() == Round.Phase.GRACE && round.until() <= now)
                .map(Round::running)
                .orElse(List.of());
    }

    /** By room, a member who has left the party in the middle of its game. */
    public Map<String, Integer> deserters() {
        var deserters = new HashMap<String, Integer>();
        for (RoundGame game : party.liveRound().map(Round::running).orElse(List.of())) {
            game.members().stream()
                    .filter(member -> !party.members().get(member).isPresent())
                    .forEach(member -> deserters.put(game.room(), member));
        }
        return deserters;
    }

    /** When it next has something to do, unless a game ends first. Empty while no round or programme is under way. */
    public Optional<Long> wakeAt() {
        if (party.liveRound().isEmpty() && party.programme().isEmpty()) {
            return Optional.empty();
        }
        boolean hasWork = !due(() -> "").isEmpty() || !deserters().isEmpty();
        return Optional.of(hasWork ? now : party.lastRound().map(Round::until).orElse(now));
    }

    private boolean isBreakOver() {
        return party.lastRound()
                .map(round -> round.isOver() && round.until() <= now)
                .orElse(true);
    }

    private List<PartyEvent> due(Supplier<String> newRoomId) {
        Round round = party.liveRound().orElse(null);
        if (round == null) {
            return party.programme().filter(List::isEmpty).isPresent() && isBreakOver()
                    ? List.of(new PartyEvent.Planned(Optional.empty()), new PartyEvent.Closed())
                    : List.of();
        } else if (round.phase() == Round.Phase.GRACE) {
            return round.running().isEmpty() ? end(round) : List.of();
        }
        boolean isUp = round.until() <= now;
        boolean isCountdown = round.phase() == Round.Phase.COUNTDOWN;
        // A knockout is seeded once, as its countdown runs out.
        List<Integer> newcomers =
                round.plan().format() != Format.KNOCKOUT || (isCountdown && isUp) ? newcomers(round) : List.of();
        if (!newcomers.isEmpty()) {
            return List.of(new PartyEvent.Entered(newcomers));
        } else if (isUp) {
            return List.of(
                    isCountdown
                            ? new PartyEvent.PhaseBegan(
                                    Round.Phase.PLAY,
                                    round.plan()
                                            .seconds()
                                            .map(seconds -> now + seconds * 1_000L)
                                            .orElse(Round.NEVER))
                            : endPlay(round.plan().format().graceMs));
        }
        return isCountdown ? List.of() : play(round, newRoomId);
    }

    private List<PartyEvent> play(Round round, Supplier<String> newRoomId) {
        RoundRules rules = round.rules();
        List<PartyEvent> opened = rules.pairings(party).stream()
                .limit(MOST_GAMES_AT_ONCE)
                .<PartyEvent>map(members -> new PartyEvent.GameOpened(newRoomId.get(), members))
                .toList();
        return opened.isEmpty() && rules.isPlayedOut() ? end(round) : opened;
    }

    private List<Integer> newcomers(Round round) {
        Set<Integer> entered = Set.copyOf(round.entrants());
        return Tables.ofParty(party).stream()
                .map(Place::member)
                .filter(member -> party.plays(member) && !entered.contains(member))
                .toList();
    }

    private List<PartyEvent> end(Round round) {
        return List.of(new PartyEvent.RoundEnded(round.places(), now + BREAK_MS));
    }
}
