package dev.parlor.players.identity;

import dev.parlor.platform.cleanup.Columns;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Asks every {@link PlayerData} in turn. Changes are for a group commit's transaction. */
@Service
public class AllPlayerData {
    private final Players players;
    private final List<PlayerData> owners;

    AllPlayerData(Players players, List<PlayerData> owners) {
        this.players = players;
        this.owners = owners;
    }

    public void delete(String playerId) {
        players.erase(playerId);
        owners.forEach(owner -> owner.delete(playerId));
    }

    public boolean hasProgress(String guestId) {
        return owners.stream().anyMatch(owner -> owner.hasProgress(guestId));
    }

    public void merge(String guestId, String accountId) {
        Stream.of(guestId, accountId).sorted().forEach(players::lock);
        owners.forEach(owner -> owner.merge(guestId, accountId));
    }

    public List<PlayerData.Export> exports() {
        return owners.stream().flatMap(owner -> owner.exports().stream()).toList();
    }

    List<String> columns(PlayerData.GuestRule rule) {
        return Columns.withRule(owners.stream().map(PlayerData::playerColumns), rule);
    }
}
