package dev.parlor.rooms.runtime;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.LOCKED;
import static dev.parlor.engine.Refusal.Code.NOT_FOUND;

import dev.parlor.engine.Refusal;
import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.contacts.Contacts;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.PlayerRooms;
import dev.parlor.rooms.rules.RefusedException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Decides whether one player may challenge another. */
@Component
record ChallengeGate(
        Settings settings,
        Players players,
        Contacts contacts,
        PlayerRooms rooms,
        Limits limits,
        Quotas quotas,
        RoomNotices notices) {
    /** Goes on, on a thread of the rooms, if the challenge is allowed. */
    <T> CompletableFuture<T> admit(String challenger, String opponent, Supplier<CompletableFuture<T>> open) {
        if (!settings.challenges()) {
            throw refused(LOCKED, "challenges-off", "the host has turned challenges off");
        } else if (opponent.equals(challenger)) {
            throw refused(BAD_REQUEST, "self-challenge", "options.opponent must be another player");
        }
        check(challenger, opponent, "");
        return quotas.within(
                Rate.CHALLENGES_OF_PAIR,
                challenger + " " + opponent,
                () -> quotas.within(Rate.CHALLENGES, challenger, open));
    }

    /** Looks again under the opponent's lock, so that no challenge slips past a block or a deletion of the same instant. */
    void deliver(String challenger, String opponent, History<?> opened, Append into) {
        into.alongside(() -> {
            if (players.lock(opponent).deleted()) {
                throw noSuchPlayer();
            }
            check(challenger, opponent, opened.room().id());
        });
        notices.challenge(opened, into);
    }

    private void check(String challenger, String opponent, String ownRoom) {
        Player found =
                players.find(opponent).filter(player -> !player.deleted()).orElseThrow(ChallengeGate::noSuchPlayer);
        if (contacts.blocks(challenger, opponent)) {
            throw refused(LOCKED, "you-blocked", "you have blocked this player");
        } else if (found.banned() || contacts.blocks(opponent, challenger)) {
            throw refused(LOCKED, "no-challenges", "this player does not take your challenge");
        } else if (limits.reached(
                Count.WAITING_CHALLENGES,
                () -> rooms.challenges(challenger, opponent).stream()
                        .filter(room -> !room.equals(ownRoom))
                        .count())) {
            throw refused(Refusal.Code.RATE_LIMITED, "challenges-wait", Count.WAITING_CHALLENGES.explanation());
        }
    }

    private static RefusedException noSuchPlayer() {
        return refused(NOT_FOUND, "no-opponent", "options.opponent names no player");
    }

    private static RefusedException refused(Refusal.Code code, String cause, String message) {
        return new RefusedException(code.because(message).withCause(cause));
    }
}
