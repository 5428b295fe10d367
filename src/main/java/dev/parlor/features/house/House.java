package dev.parlor.features.house;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Duels;
import dev.parlor.engine.Game;
import dev.parlor.engine.HouseOpponent;
import dev.parlor.platform.json.Json;
import dev.parlor.ranking.ratings.Rating;
import dev.parlor.ranking.ratings.Ratings;
import dev.parlor.ranking.results.Opponents;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.opening.ModeHook;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Says which house opponent suits a player, and on which side. */
@Component
record House(Catalog catalog, Ratings ratings, Opponents opponents, Journal journal) implements ModeHook.Source {

    @Override
    public List<ModeHook<?>> hooks() {
        return catalog.allGames().stream()
                .filter(game -> !game.house().isEmpty())
                .<ModeHook<?>>map(game -> new HouseHook(this, game))
                .toList();
    }

    HouseOpponent nearest(Game game, @Nullable String playerId) {
        List<Rating.Key> own = Stream.ofNullable(playerId)
                .map(id -> new Rating.Key(boardOf(game), id))
                .toList();
        int rating = ratings.of(own).values().stream()
                .findAny()
                .orElse(Rating.NEWCOMER)
                .value()
                .rounded();
        return Collections.min(game.house(), Comparator.comparingInt(opponent -> Math.abs(opponent.rating() - rating)));
    }

    /** A game that was called off does not count, so calling one off skips no side. */
    int nextSeat(Game game, String playerId) {
        return opponents
                .lastSeatAgainstHouse(playerId, boardOf(game))
                .map(last -> 1 - last)
                .orElse(0);
    }

    /** The rooms by their opponents, newest first. */
    Map<String, String> unfinished(Game game, String playerId) {
        var rooms = new LinkedHashMap<String, String>();
        for (StoredRoom room : journal.unfinishedRoomsOf(playerId)) {
            if (room.game().equals(game.name()) && room.mode().equals(Duels.HOUSE.name())) {
                rooms.putIfAbsent(
                        Json.MAPPER
                                .readValue(room.options(), Duels.AgainstHouse.class)
                                .opponent(),
                        room.id());
            }
        }
        return rooms;
    }

    private static String boardOf(Game game) {
        return game.houseBoard().orElseThrow().name();
    }
}
