package dev.parlor.players.identity;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the owner of some tables holds of players. Deletion, merging, the export and the clean-up ask every bean of this
 * type, so none of them names a table. Changes run in one transaction with the players locked, in the beans' {@code @Order}.
 */
public interface PlayerData {
    /** What the clean-up does about an absent guest whom a column names. It searches the column, except to ignore it. */
    enum GuestRule {
        KEEP_GUEST,
        DELETE_ROWS,
        /** Another column keeps the guest, or the id does no harm once they are gone. */
        IGNORE
    }

    /**
     * One list of the export. It must hold no hash of a secret and no room's seed.
     *
     * @param sql takes the player's id; its columns' labels, in camel case, are the names of the fields
     * @param jsonColumns those that hold JSON, which is exported as such and not as a string
     */
    record Export(String name, String sql, Set<String> jsonColumns) {
        public Export(String name, String sql) {
            this(name, sql, Set.of());
        }
    }

    /** Every column of the owner's that holds a player's id, as {@code table.column}. */
    Map<String, GuestRule> playerColumns();

    /** The player's row stays, nameless and already marked as deleted, so what others need may go on naming it. */
    void delete(String playerId);

    /** Whether a guest who signs in is to be asked about bringing their progress. */
    default boolean hasProgress(String guestId) {
        return false;
    }

    /** Gives the account what the guest brings along. */
    default void merge(String guestId, String accountId) {}

    default List<Export> exports() {
        return List.of();
    }
}
