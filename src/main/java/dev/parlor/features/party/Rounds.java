package dev.parlor.features.party;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.features.party.rules.Format;
import dev.parlor.features.party.rules.PartyEvent;
import dev.parlor.features.party.rules.Plan;
import dev.parlor.features.party.rules.Round;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.rooms.pools.SlowGamePool;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;

/** Begins and ends rounds, singly or as a programme. */
@Service
record Rounds(PartyStore store, PartyWriter writer, PartyGames games, SlowGamePool slowGames, Limits limits) {
    void begin(String partyId, String callerId, Plan plan) {
        PartyWriter.await(begin(partyId, callerId, plan, change -> {
            requireRoom(change.before, callerId, 1);
            if (plan.format() == Format.KNOCKOUT
                    && change.before.party().present().stream()
                                    .filter(change.before.party()::plays)
                                    .count()
                            < 2) {
                throw Problem.conflict("too-few-members", "a knockout needs two members who do not sit out");
            }
            return true;
        }));
    }

    /** Starts the ready-made programme, or cuts short the break of the one that is under way. */
    void playProgramme(String partyId, String callerId) {
        List<Plan> plans = store.read(partyId)
                .party()
                .programme()
                .filter(rest -> !rest.isEmpty())
                .orElseGet(games::programme);
        if (plans.isEmpty()) {
            throw Problem.conflict("no-games", "this site has no game that a party can play");
        }
        PartyWriter.await(begin(partyId, callerId, plans.get(0), change -> {
            requireRoom(change.before, callerId, plans.size());
            change.add(allButFirst(plans));
            return true;
        }));
    }

    CompletableFuture<?> beginDue(PartyState state, Plan plan) {
        return begin(state.id(), state.heading().hostId(), plan, change -> {
            boolean isStillDue = change.before.schedule().duePlan().equals(Optional.of(plan));
            if (isStillDue) {
                change.add(allButFirst(change.before.party().programme().orElseThrow()));
            }
            return isStillDue;
        });
    }

    /** A round that is being played goes on. */
    void stopProgramme(String partyId, String callerId) {
        PartyWriter.await(writer.change(partyId, change -> {
            change.before.requireSteering(callerId);
            change.add(new PartyEvent.Planned(Optional.empty()));
        }));
    }

    /** The number keeps a late request from ending the next round. */
    void end(String partyId, String callerId, int number, boolean skipsGrace) {
        PartyWriter.await(writer.change(partyId, change -> {
            PartyState state = change.before;
            state.requireSteering(callerId);
            Round round = state.round(number);
            if (!round.isOver() && (skipsGrace || round.phase() != Round.Phase.GRACE)) {
                change.add(
                        state.schedule().endPlay(skipsGrace ? 0 : round.plan().format().graceMs));
            }
        }));
    }

    /** The check may add to the change, or refuse it. It also runs before the deal is drawn, so that a refusal costs nothing. */
    private CompletableFuture<Change> begin(String partyId, String askerId, Plan plan, Predicate<Change> check) {
        var trial = new Change(store.read(partyId));
        if (!check.test(trial)) {
            return completedFuture(trial);
        }
        return completedFuture(plan)
                .thenCompose(same -> slowGames.runFor(
                        games.modeOf(plan.game()).rules(),
                        askerId,
                        () -> false,
                        () -> completedFuture(games.deal(plan))))
                .thenCompose(deal -> writer.change(partyId, change -> {
                    if (check.test(change)) {
                        change.add(change.before.schedule().begin(plan, deal));
                    }
                }));
    }

    private void requireRoom(PartyState state, String callerId, int more) {
        state.requireSteering(callerId);
        state.requireNotContinued();
        state.requireNoLiveRound();
        if (limits.reached(Count.PARTY_ROUNDS, () -> state.party().rounds().size() + more - 1L)) {
            throw Problem.conflict("too-many-rounds", Count.PARTY_ROUNDS.explanation());
        }
    }

    private static PartyEvent allButFirst(List<Plan> plans) {
        return new PartyEvent.Planned(Optional.of(plans.subList(1, plans.size())));
    }
}
