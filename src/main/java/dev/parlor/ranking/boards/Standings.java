package dev.parlor.ranking.boards;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.storage.Bulk;
import dev.parlor.players.identity.PlayerData;
import dev.parlor.rooms.journal.RoomData;
import jakarta.persistence.EntityManager;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.stereotype.Repository;

/** Changes standings and the rank index together. Only one transaction at a time has a player's pending results, or corrects their standings. */
@Repository
public class Standings implements PlayerData, RoomData {
    /** A row that is missing is made, and the change must then give it figures. */
    public record Change(Standing.Key key, Consumer<Standing> action) {}

    private static final String BY_KEYS = """
        SELECT standing.* FROM UNNEST(%1$s, %1$s, %1$s) AS wanted (player_id, board, span)
        JOIN standing ON standing.player_id = wanted.player_id AND standing.board = wanted.board AND standing.span = wanted.span""".formatted(Bulk.LIST);

    private final EntityManager entities;
    private final RankIndex index;

    private final Overall overall;

    Standings(EntityManager entities, RankIndex index, Overall overall) {
        this.overall = overall;
        this.entities = entities;
        this.index = index;
    }

    /** The overall board follows. */
    public void apply(List<Change> changes) {
        store(changes);
        List<String> players = changes.stream()
                .map(Change::key)
                .filter(key -> !key.board().equals(Leaderboard.OVERALL.name()))
                .map(Standing.Key::playerId)
                .distinct()
                .toList();
        if (!players.isEmpty()) {
            entities.flush();
            store(overall.changesOf(players));
        }
    }

    /** In order, with one query for all their rows. */
    private void store(List<Change> changes) {
        Map<Standing.Key, Standing> rows =
                find(changes.stream().map(Change::key).distinct().toList());
        for (Change change : changes) {
            Standing standing = rows.computeIfAbsent(change.key, key -> new Standing(key));
            byte[] before = standing.sortKey;
            change.action.accept(standing);
            if (before == null) {
                entities.persist(standing);
            }
            index.moved(change.key.ladder(), before, standing.sortKey);
        }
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

    /** The standings go with the results, from which they are derived. */
    @Override
    public void delete(String playerId) {}

    public void clear(String playerId) {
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

    private Map<Standing.Key, Standing> find(List<Standing.Key> keys) {
        var found = new HashMap<Standing.Key, Standing>();
        List<?> rows = entities.createNativeQuery(BY_KEYS, Standing.class)
                .setParameter(1, Bulk.column(keys, Standing.Key::playerId))
                .setParameter(2, Bulk.column(keys, Standing.Key::board))
                .setParameter(3, Bulk.column(keys, Standing.Key::span))
                .getResultList();
        rows.stream().map(Standing.class::cast).forEach(standing -> found.put(standing.id, standing));
        return found;
    }

    private List<Standing> of(String playerId) {
        return entities.createQuery("from Standing where id.playerId = :player", Standing.class)
                .setParameter("player", playerId)
                .getResultList();
    }
}
