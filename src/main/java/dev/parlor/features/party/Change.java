package dev.parlor.features.party;

import dev.parlor.features.party.rules.Party;
import dev.parlor.features.party.rules.PartyEvent;
import dev.parlor.rooms.journal.Append;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One step of a party in the making. All of it commits together. */
final class Change {
    final PartyState before;
    final List<PartyEvent> events = new ArrayList<>();
    /** Members who are new or renamed, by number. */
    final Map<Integer, Roster.Entry> entries = new HashMap<>();
    /** For other writes. */
    final Append append = new Append();

    String name;
    String hostId;

    Change(PartyState before) {
        this.before = before;
        name = before.heading().name();
        hostId = before.heading().hostId();
    }

    void add(PartyEvent... more) {
        events.addAll(List.of(more));
    }

    void call(int member, String playerId, String wanted) {
        entries.put(member, new Roster.Entry(playerId, before.roster().freeName(wanted, member)));
    }

    Party after() {
        return before.party().after(events);
    }

    boolean isEmpty() {
        return events.isEmpty()
                && before.unstored().isEmpty()
                && entries.isEmpty()
                && name.equals(before.heading().name())
                && hostId.equals(before.heading().hostId());
    }
}
