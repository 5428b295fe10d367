package dev.parlor.players.identity;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;

/** A player as anyone may see them. The id is public, and gives no access. A mark that is false is left out of the JSON. */
public record Player(
        String id,
        String name,
        @JsonInclude(Include.NON_DEFAULT) boolean bot,
        @JsonInclude(Include.NON_DEFAULT) boolean account,
        @JsonInclude(Include.NON_DEFAULT) boolean deleted,
        @JsonIgnore boolean banned) {

    /** A guest. */
    public Player(String id, String name, boolean bot) {
        this(id, name, bot, false, false, false);
    }

    public boolean mayBeRanked() {
        return !bot && !deleted && !banned;
    }
}
