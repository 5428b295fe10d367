package dev.parlor.features.account;

import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.AllPlayerData;
import dev.parlor.rooms.runtime.Challenges;
import dev.parlor.rooms.runtime.ServerRooms;
import org.springframework.stereotype.Service;

/** Deletes a player. What stays is a nameless row, and the games that refer to it. */
@Service
record PlayerDeletion(GroupCommit commits, ServerRooms rooms, Challenges challenges, AllPlayerData data) {
    void delete(String playerId) {
        challenges.declineAll(playerId);
        rooms.resignAll(playerId);
        commits.submit(() -> data.delete(playerId)).join();
    }
}
