package dev.parlor.ranking.results;

import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.Player;
import dev.parlor.ranking.boards.Period;
import dev.parlor.ranking.boards.Standing;
import dev.parlor.ranking.boards.Standings;
import jakarta.persistence.EntityManager;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Stores a game for two: its result, both ratings and both players' standings. */
@Component
class DuelRecorder {
    private final EntityManager entities;
    private final Standings standings;
    private final Limits limits;
    private final ZoneId zone;

    DuelRecorder(EntityManager entities, Standings standings, Limits limits, Settings settings) {
        this.entities = entities;
        this.standings = standings;
        this.limits = limits;
        this.zone = settings.timeZone();
    }

    /** The players are locked. One who has been banned or deleted meanwhile gets no standing. */
    void record(Duel duel, List<Player> players) {
        List<Rating> ratings = List.of(rating(duel, 0), rating(duel, 1));
        List<Glicko2> before =
                ratings.stream().map(rating -> rating.at(duel.room().at())).toList();
        boolean rated = !limits.reached(Count.RATED_GAMES_OF_PAIR, () -> gamesToday(duel));
        for (int seat = 0; seat < 2; seat++) {
            if (rated) {
                ratings.get(seat)
                        .set(
                                afterGame(before.get(seat), before.get(1 - seat), duel.pointsOf(seat)),
                                duel.room().at());
            }
            Glicko2 after = ratings.get(seat).get();
            var result = new DuelResult(duel, seat, rated, before.get(seat), after);
            entities.persist(result);
            if (players.stream().anyMatch(player -> player.id().equals(result.playerId) && player.mayBeRanked())) {
                rank(result, after.isProvisional(), Period.EVERY);
            }
        }
    }

    /** Works out one player's rating again from their games that stand, against their opponents as those were rated then. */
    void rateAgain(String playerId, String board) {
        Rating rating = entities.find(Rating.class, new Rating.Key(board, playerId));
        // A deleted player has none.
        if (rating == null) {
            return;
        }
        rating.set(Glicko2.NEWCOMER, null);
        for (Object[] sides : entities.createQuery("""
                        select own, other from DuelResult own join DuelResult other on other.id.roomId = own.id.roomId and other.id.seat <> own.id.seat
                        where own.playerId = :player and own.board = :board order by own.finishedAt, own.id.roomId""", Object[].class)
                .setParameter("player", playerId)
                .setParameter("board", board)
                .getResultList()) {
            var own = (DuelResult) sides[0];
            Glicko2 before = rating.at(own.finishedAt);
            if (own.rated && !own.struck) {
                rating.set(afterGame(before, ratingBefore((DuelResult) sides[1]), own.points), own.finishedAt);
            }
            own.setRatings(before, rating.get());
        }
    }

    /** Where an old game did not keep the deviation, the player's present one stands in. */
    private Glicko2 ratingBefore(DuelResult side) {
        double deviation = Objects.requireNonNullElseGet(side.deviationBefore, () -> {
            Rating present = entities.find(Rating.class, new Rating.Key(side.board, side.playerId));
            return (present == null ? Glicko2.NEWCOMER : present.get()).deviation();
        });
        return new Glicko2(side.ratingBefore, deviation, Glicko2.NEWCOMER.volatility());
    }

    private static Glicko2 afterGame(Glicko2 own, Glicko2 opponent, int points) {
        return own.after(List.of(new Glicko2.Played(opponent, points / (double) Duel.WIN)));
    }

    /** Ranks the player's stored games again. A struck one counts for nothing. */
    void replay(String playerId, long now) {
        List<DuelResult> results = entities.createQuery(
                        "from DuelResult where playerId = :player order by finishedAt, id.roomId", DuelResult.class)
                .setParameter("player", playerId)
                .getResultList();
        Set<String> ranked = results.stream()
                .filter(result -> !result.struck)
                .map(result -> result.board)
                .collect(Collectors.toSet());
        for (DuelResult result : results) {
            if (ranked.contains(result.board)) {
                Glicko2 rating = entities.find(Rating.class, new Rating.Key(result.board, playerId))
                        .get();
                rank(result, rating.isProvisional(), Period.sharedBy(result.finishedAt, now, zone));
            }
        }
    }

    private void rank(DuelResult result, boolean provisional, List<Period> periods) {
        for (Period period : periods) {
            if (period == Period.ALL || (result.rated && !result.struck)) {
                standings.update(
                        new Standing.Key(result.board, period.span(result.finishedAt, zone), result.playerId),
                        standing -> {
                            if (!result.struck) {
                                standing.count(result.points - Duel.DRAW);
                            }
                            if (period == Period.ALL) {
                                standing.setRating(result.ratingAfter, provisional, result.finishedAt);
                            } else {
                                standing.setRating(standing.score + result.points, false, result.finishedAt);
                            }
                        });
            }
        }
    }

    private Rating rating(Duel duel, int seat) {
        var key = new Rating.Key(duel.board(), duel.room().playerIn(seat));
        Rating rating = entities.find(Rating.class, key);
        if (rating == null) {
            rating = new Rating(key);
            entities.persist(rating);
        }
        return rating;
    }

    private long gamesToday(Duel duel) {
        return entities.createQuery("""
                        select count(*) from DuelResult
                        where playerId = :player and board = :board and finishedAt >= :since and opponentId = :opponent""", Long.class)
                .setParameter("player", duel.room().playerIn(0))
                .setParameter("opponent", duel.room().playerIn(1))
                .setParameter("board", duel.board())
                .setParameter("since", Period.DAY.start(duel.room().at(), zone))
                .getSingleResult();
    }
}
