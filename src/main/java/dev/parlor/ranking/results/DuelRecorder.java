package dev.parlor.ranking.results;

import static java.util.Objects.requireNonNull;

import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.settings.Settings;
import dev.parlor.ranking.boards.Period;
import dev.parlor.ranking.ratings.Glicko2;
import dev.parlor.ranking.ratings.PairTallies;
import dev.parlor.ranking.ratings.PairTallies.Pair;
import dev.parlor.ranking.ratings.PairTallies.Tally;
import dev.parlor.ranking.ratings.Rating;
import dev.parlor.ranking.ratings.Ratings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Rates games for two, and stores their results. The players are locked. */
@Component
record DuelRecorder(DuelResults results, Ratings ratings, PairTallies tallies, Limits limits, Settings settings) {
    /** In order, since one player may end several. */
    void record(List<Duel> duels) {
        Map<Rating.Key, Rating> storedRatings = ratings.of(duels.stream()
                .flatMap(duel -> Stream.of(duel.ratingKey(0), duel.ratingKey(1)))
                .toList());
        Map<Pair, Tally> storedTallies =
                tallies.of(duels.stream().map(Duel::pair).toList());
        var newRatings = new HashMap<>(storedRatings);
        var newTallies = new HashMap<>(storedTallies);
        var sides = new ArrayList<DuelResult>();
        for (Duel duel : duels) {
            long at = duel.room().at();
            Tally tally = newTallies
                    .getOrDefault(duel.pair(), Tally.NONE)
                    .plusGame(at, Period.DAY.start(at, settings.timeZone()));
            newTallies.put(duel.pair(), tally);
            sides.addAll(rate(duel, !limits.reached(Count.RATED_GAMES_OF_PAIR, () -> tally.games() - 1L), newRatings));
        }
        results.add(sides);
        ratings.store(newRatings, storedRatings.keySet());
        tallies.store(newTallies, storedTallies.keySet());
    }

    /** Works out one player's rating again from their games that stand, against their opponents as those were rated then. */
    void rateAgain(Rating.Key key) {
        // A deleted player has none.
        if (ratings.of(List.of(key)).isEmpty()) {
            return;
        }
        List<DuelResult> own = results.ofPlayer(key.playerId()).stream()
                .filter(side -> side.board().equals(key.board()))
                .toList();
        Map<String, Glicko2> opponents = opponentsThen(key);
        Rating rating = Rating.NEWCOMER;
        var sides = new ArrayList<DuelResult>();
        for (DuelResult side : own) {
            Glicko2 before = rating.at(side.finishedAt());
            if (side.rated() && !side.struck()) {
                rating = new Rating(
                        afterGame(before, requireNonNull(opponents.get(side.room())), side.points()),
                        side.finishedAt());
            }
            sides.add(side.withRatings(before, rating.value()));
        }
        results.storeRatings(sides);
        ratings.store(Map.of(key, rating), Set.of(key));
    }

    /** Gives both sides, and puts the players' new ratings into the map. */
    private static List<DuelResult> rate(Duel duel, boolean rated, Map<Rating.Key, Rating> ratings) {
        long at = duel.room().at();
        List<Rating> old = Stream.of(0, 1)
                .map(seat -> duel.houseIn(seat)
                        .map(house -> Rating.fixed(house.rating()))
                        .orElseGet(() -> ratings.getOrDefault(duel.ratingKey(seat), Rating.NEWCOMER)))
                .toList();
        var sides = new ArrayList<DuelResult>();
        for (int seat = 0; seat < 2; seat++) {
            Glicko2 before = old.get(seat).at(at);
            boolean isPlayer = duel.houseIn(seat).isEmpty();
            Rating after = rated && isPlayer
                    ? new Rating(afterGame(before, old.get(1 - seat).at(at), duel.pointsOf(seat)), at)
                    : old.get(seat);
            if (isPlayer) {
                ratings.put(duel.ratingKey(seat), after);
            }
            sides.add(DuelResult.of(duel, seat, rated, before, after.value()));
        }
        return sides;
    }

    /** By room. Where an old game did not keep the deviation, the opponent's present one stands in. */
    private Map<String, Glicko2> opponentsThen(Rating.Key key) {
        var then = new HashMap<String, Glicko2>();
        for (DuelResult side : results.against(key)) {
            double deviation = Objects.requireNonNullElseGet(
                    side.deviationBefore(),
                    () -> ratings.of(List.of(side.ratingKey()))
                            .getOrDefault(side.ratingKey(), Rating.NEWCOMER)
                            .value()
                            .deviation());
            then.put(side.room(), new Glicko2(side.ratingBefore(), deviation, Glicko2.NEWCOMER.volatility()));
        }
        return then;
    }

    private static Glicko2 afterGame(Glicko2 own, Glicko2 opponent, int points) {
        return own.afterGame(opponent, points / (double) Duel.WIN);
    }
}
