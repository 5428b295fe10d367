package dev.parlor.ranking.results;

import static java.util.Objects.requireNonNull;

import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.boards.Period;
import dev.parlor.ranking.boards.Ranker;
import dev.parlor.ranking.boards.Standing;
import dev.parlor.ranking.boards.Standings;
import dev.parlor.ranking.ratings.Rating;
import dev.parlor.ranking.ratings.Ratings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Ranks games for two: by rating for all time, and by points in a period. */
@Component
record DuelRanker(DuelResults results, Ratings ratings, Players players, Settings settings) implements Ranker {
    static final String KIND = "duel";

    @Override
    public String kind() {
        return KIND;
    }

    /** A player who has been banned or deleted gets no standing. */
    @Override
    public List<Standings.Change> changesBy(List<Pending> games) {
        List<DuelResult> sides = results
                .ofRooms(games.stream().map(Pending::room).toList())
                .stream()
                .filter(side -> !side.isOfHouse())
                .toList();
        Map<String, Player> stored =
                players.stored(sides.stream().map(DuelResult::playerId).toList());
        return changes(
                sides.stream()
                        .filter(side ->
                                requireNonNull(stored.get(side.playerId())).mayBeRanked())
                        .toList(),
                side -> Period.EVERY);
    }

    /** A struck game counts for nothing, and a board with only such has no row. */
    @Override
    public List<Standings.Change> replay(String playerId, long now) {
        List<DuelResult> sides = results.ofPlayer(playerId);
        Set<String> boards = sides.stream()
                .filter(side -> !side.struck())
                .map(DuelResult::board)
                .collect(Collectors.toSet());
        return changes(
                sides.stream().filter(side -> boards.contains(side.board())).toList(),
                side -> Period.sharedBy(side.finishedAt(), now, settings.timeZone()));
    }

    private List<Standings.Change> changes(List<DuelResult> sides, Function<DuelResult, List<Period>> periods) {
        Map<Rating.Key, Rating> present =
                ratings.of(sides.stream().map(DuelResult::ratingKey).distinct().toList());
        var changes = new ArrayList<Standings.Change>();
        for (DuelResult side : sides) {
            boolean provisional = present.getOrDefault(side.ratingKey(), Rating.NEWCOMER)
                    .value()
                    .isProvisional();
            for (Period period : periods.apply(side)) {
                if (period == Period.ALL || side.earnsPoints()) {
                    var key = new Standing.Key(
                            side.board(), period.span(side.finishedAt(), settings.timeZone()), side.playerId());
                    changes.add(new Standings.Change(key, standing -> count(side, period, provisional, standing)));
                }
            }
        }
        return changes;
    }

    private static void count(DuelResult side, Period period, boolean provisional, Standing standing) {
        if (!side.struck()) {
            standing.count(side.points() - Duel.DRAW);
        }
        if (period == Period.ALL) {
            standing.setRating(side.ratingAfter(), provisional, side.finishedAt());
        } else {
            standing.setRating(standing.score + side.points(), false, side.finishedAt());
        }
    }
}
