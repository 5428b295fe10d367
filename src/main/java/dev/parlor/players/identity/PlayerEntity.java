package dev.parlor.players.identity;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "player")
@SuppressWarnings("UnusedVariable") // Stored, and read by queries.
class PlayerEntity {
    private static final String NAME_ONCE_DELETED = "deleted player";

    @Id
    private String id;

    private String name;
    private String nameKey;
    private @Nullable String accountKey;
    private @Nullable String avatar;
    private boolean bot;
    private boolean banned;
    private boolean deleted;
    private long createdAt;

    protected PlayerEntity() {}

    PlayerEntity(Player guest, long createdAt) {
        this.id = guest.id();
        this.name = guest.name();
        this.nameKey = Names.key(guest.name());
        this.bot = guest.bot();
        this.createdAt = createdAt;
    }

    void rename(String newName, boolean isAccount) {
        String key = Names.key(newName);
        // An account that shares its key with another keeps the narrower one that makes it unique.
        if (accountKey == null || !key.equals(nameKey) || !isAccount) {
            accountKey = isAccount ? key : null;
        }
        name = newName;
        nameKey = key;
    }

    void setBanned(boolean isBanned) {
        banned = isBanned;
    }

    void setAvatar(@Nullable String code) {
        avatar = code;
    }

    void erase() {
        avatar = null;
        name = NAME_ONCE_DELETED;
        nameKey = "";
        accountKey = null;
        deleted = true;
    }

    Player toPlayer() {
        return new Player(id, name, bot, accountKey != null, deleted, banned, Optional.ofNullable(avatar));
    }
}
