package dev.parlor.features.slingshotworkshop;

import dev.parlor.games.slingshot.level.Level;
import dev.parlor.platform.json.Json;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.hibernate.annotations.SQLRestriction;
import org.jspecify.annotations.Nullable;

@Entity
@SQLRestriction("not hidden")
class PublishedLevel {
    @Id
    String id;

    String name;
    /** Null for a level of the house. */
    @Nullable
    String authorId;
    /** The practice room in which the author won it. A level of the house has its own id here. */
    String proofRoom;
    /** The clean level, as JSON. */
    String design;

    long publishedAt;
    /** How many different players have opened it. */
    long plays;
    /** False once the author has taken it off the list. */
    boolean listed;

    protected PublishedLevel() {}

    PublishedLevel(String id, Level level, @Nullable String authorId, String proofRoom, long publishedAt) {
        this.id = id;
        this.name = level.name();
        this.authorId = authorId;
        this.proofRoom = proofRoom;
        this.design = Json.write(level);
        this.publishedAt = publishedAt;
        this.listed = true;
    }
}
