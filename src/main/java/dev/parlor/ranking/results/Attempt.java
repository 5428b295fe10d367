package dev.parlor.ranking.results;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A run on a board of averages, from the moment it begins. It has failed for as long as it has no time. */
@Entity
@Table(name = "average_attempt")
class Attempt {
    @Embeddable
    record Key(String roomId, String board) {}

    @EmbeddedId
    Key id;

    String playerId;
    long startedAt;

    @Nullable
    Long timeMs;

    @Nullable
    Long tiebreak;

    /** The guest that an account took it over from. */
    @Nullable
    String broughtFrom;

    protected Attempt() {}

    Attempt(Key id, String playerId, long startedAt) {
        this.id = id;
        this.playerId = playerId;
        this.startedAt = startedAt;
    }

    static List<Attempt> ofRooms(EntityManager entities, List<String> rooms) {
        return entities.createQuery("from Attempt where id.roomId in :rooms", Attempt.class)
                .setParameter("rooms", rooms)
                .getResultList();
    }

    /** A failed one counts as ending when it began. */
    long endedAt() {
        return startedAt + Objects.requireNonNullElse(timeMs, 0L);
    }

    OptionalLong time() {
        return timeMs == null ? OptionalLong.empty() : OptionalLong.of(timeMs);
    }
}
