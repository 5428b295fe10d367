package dev.parlor.features.account;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.identity.AllPlayerData;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.players.identity.Tokens;
import dev.parlor.players.security.Caller;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;

/** Signs devices in and out, and merges the guest that a device was before if it asks to. */
@Service
record Devices(GroupCommit commits, Players players, Tokens tokens, SignInLinks links, AllPlayerData data) {
    enum GuestProgress {
        BRING,
        LEAVE
    }

    /**
     * Returns the device's new token; its old one is revoked. A banned player gets in too, to read, download or delete
     * their data, but takes nobody's progress along.
     *
     * @param proof runs first in the transaction, to use up or confirm what the device has shown
     */
    String signIn(String playerId, @Nullable Caller before, Optional<GuestProgress> choice, Runnable proof) {
        if (players.get(playerId).banned() && choice.equals(Optional.of(GuestProgress.BRING))) {
            throw Problem.banned();
        }
        Optional<Player> guest = Optional.ofNullable(before)
                .map(caller -> players.get(caller.getName()))
                .filter(player -> !player.account() && !player.banned() && !player.bot())
                .filter(player -> !player.id().equals(playerId) && data.hasProgress(player.id()));
        if (guest.isPresent() && choice.isEmpty()) {
            throw new Problem(
                    HttpStatus.CONFLICT,
                    "guest-has-progress",
                    "this device's guest has played: send guestProgress, as bring or leave");
        }
        String token = Ids.secret();
        commits.submit(() -> {
                    proof.run();
                    if (guest.isPresent() && choice.get() == GuestProgress.BRING) {
                        data.merge(guest.get().id(), playerId);
                    }
                    if (before != null) {
                        tokens.revoke(before.getName(), before.tokenHash()::equals);
                    }
                    tokens.issue(token, playerId);
                })
                .join();
        return token;
    }

    /** For a group commit's transaction. An unused link goes too, since it would let the device back in. */
    void signOut(String playerId, Predicate<String> whichTokenHashes) {
        tokens.revoke(playerId, whichTokenHashes);
        links.cancel(playerId);
    }
}
