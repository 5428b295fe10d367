package dev.parlor.player;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

@Entity
@Table(name = "player")
class PlayerEntity {
    @Id
    private String id;

    private String name;
    private boolean bot;

    @SuppressWarnings("UnusedVariable") // Stored.
    private long createdAt;

    protected PlayerEntity() {}

    PlayerEntity(Player player, long createdAt) {
        this.id = player.id();
        this.name = player.name();
        this.bot = player.bot();
        this.createdAt = createdAt;
    }

    void rename(String newName) {
        name = newName;
    }

    Player toPlayer() {
        return new Player(id, name, bot);
    }
}
