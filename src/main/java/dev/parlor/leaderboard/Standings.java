package dev.parlor.leaderboard;

import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** The rows of every board, in their one order. */
@Repository
class Standings {
    private static final String OF_BOARD = "from Standing where id.board = :board and id.span = :span";

    private final EntityManager entities;

    Standings(EntityManager entities) {
        this.entities = entities;
    }

    /** Locks the row, and makes it if there is none. */
    Standing forUpdate(Standing.Key key) {
        Standing standing = entities.find(Standing.class, key, LockModeType.PESSIMISTIC_WRITE);
        if (standing == null) {
            standing = new Standing(key);
            entities.persist(standing);
        }
        return standing;
    }

    Optional<Standing> find(Standing.Key key) {
        return Optional.ofNullable(entities.find(Standing.class, key));
    }

    long count(String board, String span) {
        return entities.createQuery("select count(*) " + OF_BOARD, Long.class)
                .setParameter("board", board)
                .setParameter("span", span)
                .getSingleResult();
    }

    List<Standing> page(String board, String span, int offset, int limit) {
        return entities.createQuery(
                        OF_BOARD + " order by id.board, id.span, sortFirst, sortSecond, reachedAt, id.playerId",
                        Standing.class)
                .setParameter("board", board)
                .setParameter("span", span)
                .setFirstResult(offset)
                .setMaxResults(limit)
                .getResultList();
    }

    int rankOf(Standing standing) {
        long ahead = entities.createQuery(
                        "select count(*) " + OF_BOARD
                                + " and (sortFirst, sortSecond, reachedAt, id.playerId) < (:first, :second, :at, :player)",
                        Long.class)
                .setParameter("board", standing.id.board())
                .setParameter("span", standing.id.span())
                .setParameter("first", standing.sortFirst)
                .setParameter("second", standing.sortSecond)
                .setParameter("at", standing.reachedAt)
                .setParameter("player", standing.id.playerId())
                .getSingleResult();
        return Math.toIntExact(ahead + 1);
    }
}
