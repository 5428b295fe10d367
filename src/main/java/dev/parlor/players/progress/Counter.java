package dev.parlor.players.progress;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;

@Entity
@Table(name = "progress")
class Counter {
    @Embeddable
    record Key(String playerId, String game, String counter) {}

    @EmbeddedId
    private Key id;

    private long amount;

    protected Counter() {}

    Counter(Key id) {
        this.id = id;
    }

    String game() {
        return id.game();
    }

    String name() {
        return id.counter();
    }

    long amount() {
        return amount;
    }

    void raiseTo(long value) {
        amount = Math.max(amount, value);
    }
}
