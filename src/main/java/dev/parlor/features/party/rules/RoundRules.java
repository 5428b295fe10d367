package dev.parlor.features.party.rules;

import java.util.List;

/** What a format makes of a round as it stands. */
interface RoundRules {
    /** Of all entrants, best first. */
    List<Place> places();

    /** The games to open now, the most urgent first, each as its members by seat. */
    List<List<Integer>> pairings(Party party);

    /** Whether it can end before its time. It is asked only while there is no game to open. */
    boolean isPlayedOut();
}
