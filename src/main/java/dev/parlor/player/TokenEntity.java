package dev.parlor.player;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

@Entity
@Table(name = "token")
@SuppressWarnings("UnusedVariable") // Stored.
class TokenEntity {
    @Id
    private String hash;

    private String playerId;
    private long createdAt;

    protected TokenEntity() {}

    TokenEntity(String hash, String playerId, long createdAt) {
        this.hash = hash;
        this.playerId = playerId;
        this.createdAt = createdAt;
    }

    String playerId() {
        return playerId;
    }
}
