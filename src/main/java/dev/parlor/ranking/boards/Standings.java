package dev.parlor.ranking.boards;

import dev.parlor.players.identity.PlayerData;
import dev.parlor.rooms.journal.RoomData;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.stereotype.Repository;

/** Changes standings and the rank index together. The caller holds the player's lock. */
@Repository
public class Standings implements PlayerData, RoomData {
    private final EntityManager entities;
    private final RankIndex index;

    Standings(EntityManager entities, RankIndex index) {
        this.entities = entities;
        this.index = index;
    }

    /** Makes the row if there is none; the change must then give it figures. */
    public void update(Standing.Key key, Consumer<Standing> change) {
        Standing stored = entities.find(Standing.class, key);
        Standing standing = stored == null ? new Standing(key) : stored;
        byte[] before = standing.sortKey;
        change.accept(standing);
        if (stored == null) {
            entities.persist(standing);
        }
        index.moved(key.ladder(), before, standing.sortKey);
    }

    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("standing.player_id", GuestRule.KEEP_GUEST);
    }

    /** A standing names only the room of a run, and the run keeps that. */
    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of("standing.room_id", Keeps.NOTHING);
    }

    @Override
    public void delete(String playerId) {
        for (Standing standing : of(playerId)) {
            index.moved(standing.id.ladder(), standing.sortKey, null);
            entities.remove(standing);
        }
        entities.flush();
    }

    /** Raises the revision of the player's ladders in these spans, so that open pages take their new name. */
    public void touch(String playerId, List<String> spans) {
        of(playerId).stream()
                .filter(standing -> spans.contains(standing.id.ladder().span()))
                .forEach(standing -> index.moved(standing.id.ladder(), null, null));
    }

    private List<Standing> of(String playerId) {
        return entities.createQuery("from Standing where id.playerId = :player", Standing.class)
                .setParameter("player", playerId)
                .getResultList();
    }
}
