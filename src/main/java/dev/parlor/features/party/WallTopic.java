package dev.parlor.features.party;

import dev.parlor.players.identity.Players;
import dev.parlor.players.notices.Topic;
import org.springframework.stereotype.Component;

/** {@code party:<id>} is the party with its latest round alone. */
@Component
record WallTopic(PartyStore store, PartyFinder finder, Players players) implements Topic {
    @Override
    public String name() {
        return "party";
    }

    @Override
    public Views.PartyView read(String id) {
        finder.requireTurnedOn();
        PartyState state = store.read(id);
        return new Views(state, players).party(state.party().rounds().size());
    }
}
