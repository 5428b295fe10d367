package dev.parlor.players.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.net.URLEncoder;
import java.util.Optional;

/** A player as anyone may see them. The id is public, and gives no access. A mark that is false is left out of the JSON, and so is an avatar that was not picked. */
public record Player(
        String id,
        String name,
        @JsonInclude(Include.NON_DEFAULT) boolean bot,
        @JsonInclude(Include.NON_DEFAULT) boolean account,
        @JsonInclude(Include.NON_DEFAULT) boolean deleted,
        @JsonIgnore boolean banned,
        Optional<String> avatar) {

    /** A guest. */
    public Player(String id, String name, boolean bot) {
        this(id, name, bot, false, false, false, Optional.empty());
    }

    /** Under another name, which no account vouches for. A deleted player stays nameless. */
    public Player calledBy(String other) {
        return deleted || other.equals(name) ? this : new Player(id, other, bot, false, false, banned, avatar);
    }

    public boolean mayBeRanked() {
        return !bot && !deleted && !banned;
    }

    /** It names all that the picture follows from, so a browser may keep it. */
    public String avatarPath() {
        return "/assets/avatars/" + id + ".svg?"
                + avatar.map(code -> "look=" + code).orElseGet(() -> "name=" + URLEncoder.encode(name, UTF_8));
    }
}
