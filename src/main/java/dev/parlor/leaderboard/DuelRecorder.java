package dev.parlor.leaderboard;

import dev.parlor.limits.Count;
import dev.parlor.limits.Limits;
import dev.parlor.room.FinishedRoom;
import dev.parlor.settings.Settings;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.time.ZoneId;
import java.util.List;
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

    void record(Duel duel) {
        FinishedRoom room = duel.room();
        // Locks are taken in the order of the players' ids, so that two games of one pair cannot deadlock.
        int first = room.playerIn(0).compareTo(room.playerIn(1)) < 0 ? 0 : 1;
        var ratings = new Rating[2];
        ratings[first] = ratingForUpdate(duel, first);
        ratings[1 - first] = ratingForUpdate(duel, 1 - first);
        List<Glicko2> before = List.of(ratings[0].get(), ratings[1].get());
        boolean rated = !limits.reached(Count.RATED_GAMES_OF_PAIR, () -> gamesToday(duel));

        for (int seat = 0; seat < 2; seat++) {
            var played = new Glicko2.Played(before.get(1 - seat), duel.pointsOf(seat) / (double) Duel.WIN);
            Glicko2 after = rated ? before.get(seat).after(List.of(played)) : before.get(seat);
            ratings[seat].set(after);
            entities.persist(new DuelResult(duel, seat, rated, before.get(seat), after));
            for (Period period : rated ? List.of(Period.values()) : List.of(Period.ALL)) {
                updateStanding(duel, seat, period, after);
            }
        }
    }

    private void updateStanding(Duel duel, int seat, Period period, Glicko2 rating) {
        FinishedRoom room = duel.room();
        Standing standing =
                standings.forUpdate(new Standing.Key(duel.board(), period.span(room.at(), zone), room.playerIn(seat)));
        standing.count(duel.pointsOf(seat));
        if (period == Period.ALL) {
            standing.setRating(rating.rounded(), rating.isProvisional(), room.at());
        } else {
            standing.setRating(standing.score + duel.pointsOf(seat), false, room.at());
        }
    }

    private Rating ratingForUpdate(Duel duel, int seat) {
        var key = new Rating.Key(duel.board(), duel.room().playerIn(seat));
        Rating rating = entities.find(Rating.class, key, LockModeType.PESSIMISTIC_WRITE);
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
