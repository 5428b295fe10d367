package dev.parlor.workshop;

import dev.parlor.engine.Board;
import dev.parlor.engine.Mode;
import dev.parlor.games.slingshot.Boards;
import dev.parlor.games.slingshot.Modes;
import dev.parlor.games.slingshot.Modes.CommunityOptions;
import dev.parlor.games.slingshot.Slingshot;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.journal.StoredRoom;
import dev.parlor.json.Json;
import dev.parlor.json.Shape;
import dev.parlor.leaderboard.BoardGuard;
import dev.parlor.room.ModeHook;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Ties rooms and leaderboards to published levels. */
@Component
record CommunityHook(PublishedLevels levels) implements ModeHook, BoardGuard {
    /** All that a client may say: a design of its own would reach the level's leaderboard. */
    record Choice(String level) {}

    @Override
    public boolean serves(String game, Mode mode) {
        return game.equals(Slingshot.NAME) && mode.equals(Modes.COMMUNITY);
    }

    @Override
    public Record read(JsonNode options) {
        return new CommunityOptions(Shape.read(options, Choice.class, "options").level(), Optional.empty());
    }

    @Override
    public Record resolve(Record options) {
        String id = ((CommunityOptions) options).level();
        return new CommunityOptions(
                id, levels.find(id).map(found -> Json.MAPPER.readValue(found.level(), Level.class)));
    }

    @Override
    public void opened(StoredRoom room, Record options, String playerId) {
        levels.countPlay(((CommunityOptions) options).level(), playerId);
    }

    @Override
    public boolean rulesOut(Board board) {
        return board.family().equals(Boards.COMMUNITY_FAMILY)
                && levels.find(board.member()).isEmpty();
    }
}
