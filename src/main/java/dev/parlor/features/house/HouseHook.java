package dev.parlor.features.house;

import dev.parlor.engine.Duels;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.platform.json.Shape;
import dev.parlor.rooms.opening.ModeHook;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Seats a player against the house in one game. They have one unfinished room with an opponent at most, so no loss can be set aside. */
record HouseHook(House house, Game played) implements ModeHook<Duels.AgainstHouse> {
    /** All that a client may say: it would else always take the side that starts. */
    record Choice(Optional<String> opponent) {}

    @Override
    public String game() {
        return played.name();
    }

    @Override
    public Mode mode() {
        return Duels.HOUSE;
    }

    @Override
    public List<String> optionNames() {
        return Shape.fieldsOf(Choice.class);
    }

    @Override
    public Duels.AgainstHouse read(JsonNode options, String playerId) {
        String opponent = Shape.read(options, Choice.class, "options")
                .opponent()
                .or(() -> house.unfinished(played, playerId).keySet().stream().findFirst())
                .orElseGet(() -> house.nearest(played, playerId).name());
        return new Duels.AgainstHouse(opponent, house.nextSeat(played, playerId));
    }

    @Override
    public Optional<String> roomToResume(Duels.AgainstHouse options, String playerId) {
        return Optional.ofNullable(house.unfinished(played, playerId).get(options.opponent()));
    }
}
