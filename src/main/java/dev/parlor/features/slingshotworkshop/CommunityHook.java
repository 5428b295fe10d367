package dev.parlor.features.slingshotworkshop;

import dev.parlor.engine.Mode;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.games.slingshot.Modes;
import dev.parlor.games.slingshot.Modes.CommunityOptions;
import dev.parlor.games.slingshot.Slingshot;
import dev.parlor.games.slingshot.SlingshotLeaderboards;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Shape;
import dev.parlor.ranking.boards.LeaderboardFamily;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.opening.ModeHook;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Ties rooms and leaderboards to published levels. */
@Component
record CommunityHook(PublishedLevels levels) implements ModeHook<CommunityOptions>, LeaderboardFamily {
    /** All that a client may say: a design of its own would reach the level's leaderboard. */
    record Choice(String level) {}

    @Override
    public String game() {
        return Slingshot.NAME;
    }

    @Override
    public Mode mode() {
        return Modes.COMMUNITY;
    }

    @Override
    public List<String> optionNames() {
        return Shape.fieldsOf(Choice.class);
    }

    @Override
    public CommunityOptions read(JsonNode options, String playerId) {
        return new CommunityOptions(Shape.read(options, Choice.class, "options").level(), Optional.empty());
    }

    @Override
    public Resolution<CommunityOptions> resolve(CommunityOptions options, String playerId, boolean isRestart) {
        Optional<Level> design =
                levels.find(options.level()).map(found -> Json.MAPPER.readValue(found.level(), Level.class));
        return new Resolution<>(options, new CommunityOptions(options.level(), design), Optional.empty());
    }

    @Override
    public void opened(StoredRoom room, CommunityOptions options, String playerId) {
        levels.countPlay(options.level(), playerId);
    }

    @Override
    public Optional<String> subjectOf(Leaderboard board) {
        return board.family().equals(SlingshotLeaderboards.COMMUNITY_FAMILY)
                ? levels.nameOf(board.member())
                : Optional.empty();
    }

    @Override
    public boolean rulesOut(Leaderboard board) {
        return board.family().equals(SlingshotLeaderboards.COMMUNITY_FAMILY)
                && levels.find(board.member()).isEmpty();
    }
}
