package dev.parlor.features.party;

import dev.parlor.features.party.rules.Member;
import dev.parlor.features.party.rules.Party;
import dev.parlor.features.party.rules.PartyEvent;
import dev.parlor.features.party.rules.Teams;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.identity.Guests;
import dev.parlor.players.identity.Names;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.opening.Codes;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Makes parties, and changes what concerns a whole one. */
@Service
record Hosting(
        PartyStore store,
        PartyWriter writer,
        GroupCommit commits,
        Journal journal,
        Guests guests,
        Players players,
        Settings settings,
        Limits limits,
        Clock clock) {
    /** The host is a member's id. */
    record Edit(Optional<String> name, Optional<Boolean> locked, Optional<Integer> teams, Optional<String> host) {}

    static final int MAX_NAME_LENGTH = 60;

    /** Returns its id. The name is clean. */
    String create(String hostId, String name) {
        Problem.unlessAllowed(limits, Rate.NEW_PARTIES, hostId);
        Heading heading = newHeading(name, hostId);
        commits.submit(() -> store.insert(heading)).join();
        return heading.id();
    }

    String allowedName(String typed) {
        return settings.freeTextNames() ? Names.clean(typed, MAX_NAME_LENGTH) : guests.allowedName(typed, "");
    }

    void edit(String partyId, String callerId, Edit edit) {
        Optional<String> name = edit.name.map(this::allowedName);
        if (edit.teams
                .filter(teams -> teams != 0 && (teams < 2 || teams > Teams.MOST))
                .isPresent()) {
            throw Problem.badRequest("teams must be 0, or from 2 to " + Teams.MOST);
        }
        PartyWriter.await(writer.change(partyId, change -> {
            PartyState state = change.before;
            state.requireSteering(callerId);
            edit.host.ifPresent(host -> {
                state.requireHost(callerId);
                state.requireMember(host);
                change.hostId = host;
            });
            change.name = name.orElse(change.name);
            edit.locked.ifPresent(locked -> change.add(new PartyEvent.LockSet(locked)));
            edit.teams
                    .filter(teams -> teams != state.party().teams())
                    .ifPresent(teams -> change.events.addAll(Teams.form(state.party(), teams)));
        }));
    }

    void close(String partyId, String callerId) {
        PartyWriter.await(writer.change(partyId, change -> close(change, callerId)));
    }

    /** Closes the party, and returns the id of a new one with the same people and teams. Asking again finds the same one. */
    String again(String partyId, String callerId) {
        Problem.unlessAllowed(limits, Rate.NEW_PARTIES, callerId);
        Change made = PartyWriter.await(writer.change(partyId, change -> {
            close(change, callerId);
            if (change.before.party().next().isEmpty()) {
                Change first = withSamePeople(change.before);
                change.add(new PartyEvent.Continued(first.before.heading().code()));
                change.append.alongside(() -> {
                    store.insert(first.before.heading());
                    store.write(first, Optional.empty());
                });
            }
        }));
        return made.after()
                .next()
                .flatMap(store::idOfCode)
                .orElseThrow(() -> Problem.notFound("the next party is gone"));
    }

    private static void close(Change change, String callerId) {
        change.before.requireSteering(callerId);
        change.before.requireNoLiveRound();
        change.add(new PartyEvent.Planned(Optional.empty()), new PartyEvent.Closed());
    }

    private Change withSamePeople(PartyState old) {
        Heading heading = newHeading(old.heading().name(), old.heading().hostId());
        var first = new Change(new PartyState(heading, new Roster(List.of()), Party.NEW, List.of(), old.now()));
        first.add(
                new PartyEvent.TeamsSet(old.party().teams()),
                new PartyEvent.LockSet(old.party().isLocked()));
        for (int oldNumber : old.party().present()) {
            Member member = old.party().members().get(oldNumber);
            Roster.Entry entry = old.roster().entries().get(oldNumber);
            int number = first.entries.size();
            if (!players.get(entry.playerId()).deleted()) {
                first.entries.put(number, entry);
                first.add(
                        new PartyEvent.StatusSet(number, member.status()),
                        new PartyEvent.TeamSet(number, member.team()),
                        new PartyEvent.SteeringSet(number, member.steers()));
            }
        }
        return first;
    }

    private Heading newHeading(String name, String hostId) {
        String code = Codes.next();
        boolean isTaken =
                store.idOfCode(code).or(() -> journal.roomWithCode(code)).isPresent();
        return isTaken ? newHeading(name, hostId) : new Heading(Ids.next(clock.millis()), code, name, hostId, 0);
    }
}
