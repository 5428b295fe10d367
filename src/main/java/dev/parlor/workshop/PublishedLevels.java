package dev.parlor.workshop;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.parlor.games.slingshot.Boards;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.http.Problem;
import dev.parlor.player.Player;
import dev.parlor.player.Players;
import dev.parlor.storage.GroupCommit;
import dev.parlor.storage.Ids;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** Stores published levels. Nothing changes one but its count of plays. */
@Service
public class PublishedLevels {
    enum Order {
        NEWEST("publishedAt desc, id desc"),
        MOST_PLAYED("plays desc, publishedAt desc, id desc");

        private final String clause;

        Order(String clause) {
            this.clause = clause;
        }
    }

    record Listing(
            String id,
            String name,
            Player author,
            long publishedAt,
            long plays,
            String board,
            @JsonRawValue String level) {}

    record Page(long total, List<Listing> levels) {}

    private final EntityManager entities;
    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final Players players;
    private final Clock clock;

    PublishedLevels(EntityManager entities, JdbcTemplate jdbc, GroupCommit commits, Players players, Clock clock) {
        this.entities = entities;
        this.jdbc = jdbc;
        this.commits = commits;
        this.players = players;
        this.clock = clock;
    }

    /** One room proves one level, so a request that is sent twice publishes once. */
    Listing publish(Level level, String authorId, String proofRoom) {
        if (!jdbc.queryForList("SELECT id FROM published_level WHERE proof_room = ? AND hidden", proofRoom)
                .isEmpty()) {
            throw Problem.forbidden("the host has hidden the level that this room proved");
        }
        long now = clock.millis();
        commits.submit(() -> {
                    if (provedBy(proofRoom).isEmpty()) {
                        entities.persist(new PublishedLevel(Ids.next(now), level, authorId, proofRoom, now));
                    }
                })
                .join();
        return listing(provedBy(proofRoom).orElseThrow());
    }

    long countBy(String authorId) {
        return requireNonNull(
                jdbc.queryForObject("SELECT COUNT(*) FROM published_level WHERE author_id = ?", Long.class, authorId));
    }

    Optional<Listing> find(String id) {
        return Optional.ofNullable(entities.find(PublishedLevel.class, id)).map(this::listing);
    }

    public Optional<String> nameOf(String id) {
        return Optional.ofNullable(entities.find(PublishedLevel.class, id)).map(row -> row.name);
    }

    Page page(Order order, int offset, int limit) {
        List<PublishedLevel> rows = entities.createQuery(
                        "from PublishedLevel order by " + order.clause, PublishedLevel.class)
                .setFirstResult(offset)
                .setMaxResults(limit)
                .getResultList();
        long total = entities.createQuery("select count(*) from PublishedLevel", Long.class)
                .getSingleResult();
        return new Page(total, rows.stream().map(this::listing).toList());
    }

    /** For a group commit's transaction. A player counts once, so retrying does not lift a level up the list. */
    void countPlay(String id, String playerId) {
        int added = jdbc.update("""
                INSERT INTO published_level_player (level_id, player_id)
                SELECT id, ? FROM published_level WHERE id = ?
                AND NOT EXISTS (SELECT 1 FROM published_level_player WHERE level_id = ? AND player_id = ?)""", playerId, id, id, playerId);
        if (added > 0) {
            jdbc.update("UPDATE published_level SET plays = plays + 1 WHERE id = ?", id);
        }
    }

    private Optional<PublishedLevel> provedBy(String room) {
        return entities
                .createQuery("from PublishedLevel where proofRoom = :room", PublishedLevel.class)
                .setParameter("room", room)
                .getResultList()
                .stream()
                .findFirst();
    }

    private Listing listing(PublishedLevel row) {
        return new Listing(
                row.id,
                row.name,
                players.get(row.authorId),
                row.publishedAt,
                row.plays,
                Boards.ofPublished(row.id).name(),
                row.design);
    }
}
