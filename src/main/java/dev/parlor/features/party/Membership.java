package dev.parlor.features.party;

import dev.parlor.features.party.rules.Member;
import dev.parlor.features.party.rules.Party;
import dev.parlor.features.party.rules.PartyEvent;
import dev.parlor.features.party.rules.Teams;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.players.identity.Guests;
import dev.parlor.players.identity.Players;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;

/** Who is in a party, and as what. */
@Service
record Membership(PartyWriter writer, Players players, Guests guests, Limits limits) {
    /** A member may say whether they sit out. The rest is for those who steer, and {@code steers} for the host alone. */
    record Edit(Optional<String> name, Optional<Integer> team, Optional<Boolean> sitsOut, Optional<Boolean> steers) {}

    /** Asking again changes nothing but the name. */
    void join(String partyId, String playerId, Optional<String> typedName) {
        String ownName = players.get(playerId).name();
        Optional<String> name = typedName.map(typed -> guests.allowedName(typed, ownName));
        PartyWriter.await(writer.change(partyId, change -> {
            PartyState state = change.before;
            int newNumber = state.party().members().size();
            int member = state.roster().numberOf(playerId).orElse(newNumber);
            if (state.presentMember(playerId).isEmpty()) {
                requireWelcome(state, playerId, member);
                change.events.addAll(Teams.admit(state.party(), member));
            }
            if (name.isPresent() || member == newNumber) {
                change.call(member, playerId, name.orElse(ownName));
            }
        }));
    }

    void edit(String partyId, String callerId, String playerId, Edit edit) {
        Optional<String> name = edit.name.map(typed -> guests.allowedName(typed, ""));
        PartyWriter.await(writer.change(partyId, change -> {
            PartyState state = change.before;
            if (edit.steers.isPresent()) {
                state.requireHost(callerId);
            } else if (name.isPresent() || edit.team.isPresent() || !callerId.equals(playerId)) {
                state.requireSteering(callerId);
            }
            int member = state.requireMember(playerId);
            if (edit.team
                    .filter(team -> team < 0 || team >= state.party().teams())
                    .isPresent()) {
                throw Problem.badRequest("team must be from 0 to below the party's "
                        + state.party().teams() + " teams");
            }
            name.ifPresent(wanted -> change.call(member, playerId, wanted));
            edit.team.ifPresent(team -> change.add(new PartyEvent.TeamSet(member, team)));
            edit.steers.ifPresent(steers -> change.add(new PartyEvent.SteeringSet(member, steers)));
            edit.sitsOut.ifPresent(out -> change.add(
                    new PartyEvent.StatusSet(member, out ? Member.Status.SITTING_OUT : Member.Status.PLAYING)));
        }));
    }

    /** A player who names themselves leaves, and may come back. Anyone else is removed for good. */
    void remove(String partyId, String callerId, String playerId) {
        PartyWriter.await(writer.change(partyId, change -> {
            PartyState state = change.before;
            boolean leaves = callerId.equals(playerId);
            if (state.isHost(playerId)) {
                state.requireHost(callerId);
            } else if (!leaves) {
                state.requireSteering(callerId);
            }
            state.roster()
                    .numberOf(playerId)
                    .filter(member ->
                            !leaves || state.party().members().get(member).isPresent())
                    .ifPresent(member -> change.add(
                            new PartyEvent.StatusSet(member, leaves ? Member.Status.LEFT : Member.Status.REMOVED)));
        }));
    }

    private void requireWelcome(PartyState state, String playerId, int member) {
        Party party = state.party();
        boolean isNew = member == party.members().size();
        state.requireNotContinued();
        if (!isNew && party.members().get(member).status() == Member.Status.REMOVED) {
            throw new Problem(HttpStatus.FORBIDDEN, "party-removed", "the party's host has removed this player");
        } else if (isNew && party.isLocked() && !state.isHost(playerId)) {
            throw new Problem(HttpStatus.FORBIDDEN, "party-locked", "the party's host has locked it");
        } else if (limits.reached(Count.PARTY_MEMBERS, party.present()::size)) {
            throw Problem.conflict("party-full", Count.PARTY_MEMBERS.explanation());
        } else if (isNew && limits.reached(Count.PARTY_PLAYERS, party.members()::size)) {
            throw Problem.conflict("party-full", Count.PARTY_PLAYERS.explanation());
        }
    }
}
