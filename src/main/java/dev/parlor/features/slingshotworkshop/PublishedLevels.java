package dev.parlor.features.slingshotworkshop;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.parlor.games.slingshot.SlingshotLeaderboards;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Stores published levels. A level's design never changes, so that its board stays fair. */
@Service
class PublishedLevels {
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
            boolean listed,
            boolean house,
            String board,
            @JsonRawValue String level) {}

    record Page(long total, List<Listing> levels) {}

    private final EntityManager entities;
    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private final Players players;
    private final Clock clock;

    PublishedLevels(EntityManager entities, JdbcClient jdbc, GroupCommit commits, Players players, Clock clock) {
        this.entities = entities;
        this.jdbc = jdbc;
        this.commits = commits;
        this.players = players;
        this.clock = clock;
    }

    /** One room proves one level, so publishing it again only lists it, and gives it the name if there is one. */
    Listing publish(Level level, Optional<String> name, String authorId, String proofRoom) {
        if (jdbc.sql("SELECT 1 FROM published_level WHERE proof_room = ? AND hidden")
                .param(proofRoom)
                .query(Integer.class)
                .optional()
                .isPresent()) {
            throw new Problem(
                    HttpStatus.FORBIDDEN,
                    "forbidden",
                    "the host has hidden the level that this room proved",
                    List.of("hidden"));
        }
        long now = clock.millis();
        Level named = name.map(level::named).orElse(level);
        commits.submit(() -> provedBy(proofRoom)
                        .ifPresentOrElse(
                                row -> update(row.id, level, name, Optional.of(true)),
                                () -> entities.persist(
                                        new PublishedLevel(Ids.next(now), named, authorId, proofRoom, now))))
                .join();
        return listing(provedBy(proofRoom).orElseThrow());
    }

    Listing change(Listing listing, Optional<String> name, Optional<Boolean> listed) {
        Level level = Json.MAPPER.readValue(listing.level(), Level.class);
        commits.submit(() -> update(listing.id(), level, name, listed)).join();
        return require(listing.id());
    }

    long countBy(String authorId) {
        return requireNonNull(jdbc.sql("SELECT COUNT(*) FROM published_level WHERE author_id = ?")
                .param(authorId)
                .query(Long.class)
                .single());
    }

    Optional<Listing> find(String id) {
        return Optional.ofNullable(entities.find(PublishedLevel.class, id)).map(this::listing);
    }

    Listing require(String id) {
        return find(id).orElseThrow(() -> Problem.notFound("there is no such published level"));
    }

    Optional<String> nameOf(String id) {
        return Optional.ofNullable(entities.find(PublishedLevel.class, id)).map(row -> row.name);
    }

    /** Those on the list, or else all of one author's. */
    Page page(Order order, Optional<String> authorId, int offset, int limit) {
        String from = "from PublishedLevel where " + (authorId.isPresent() ? "authorId = :author" : "listed");
        var rows = entities.createQuery(from + " order by " + order.clause, PublishedLevel.class)
                .setFirstResult(offset)
                .setMaxResults(limit);
        var total = entities.createQuery("select count(*) " + from, Long.class);
        authorId.ifPresent(id -> List.of(rows, total).forEach(query -> query.setParameter("author", id)));
        return new Page(
                total.getSingleResult(),
                rows.getResultList().stream().map(this::listing).toList());
    }

    /** For a group commit's transaction. A player counts once, so retrying does not lift a level up the list. */
    void countPlay(String id, String playerId) {
        int added = jdbc.sql("""
                INSERT INTO published_level_player (level_id, player_id)
                SELECT id, ? FROM published_level WHERE id = ?
                AND NOT EXISTS (SELECT 1 FROM published_level_player WHERE level_id = ? AND player_id = ?)""").params(playerId, id, id, playerId).update();
        if (added > 0) {
            jdbc.sql("UPDATE published_level SET plays = plays + 1 WHERE id = ?")
                    .param(id)
                    .update();
        }
    }

    /** By column, since the entity would also write back its count of plays. */
    private void update(String id, Level level, Optional<String> name, Optional<Boolean> listed) {
        name.ifPresent(text -> jdbc.sql("UPDATE published_level SET name = ?, design = ? WHERE id = ?")
                .params(text, Json.write(level.named(text)), id)
                .update());
        listed.ifPresent(flag -> jdbc.sql("UPDATE published_level SET listed = ? WHERE id = ?")
                .params(flag, id)
                .update());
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
                row.authorId == null ? HouseLevels.AUTHOR : players.get(row.authorId),
                row.publishedAt,
                row.plays,
                row.listed,
                row.authorId == null,
                SlingshotLeaderboards.ofPublished(row.id).name(),
                row.design);
    }
}
