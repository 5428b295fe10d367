package dev.parlor.account;

import dev.parlor.engine.Refusal;
import dev.parlor.journal.Journal;
import dev.parlor.journal.StoredRoom;
import dev.parlor.json.Json;
import dev.parlor.room.Client;
import dev.parlor.room.Play;
import dev.parlor.room.Request;
import dev.parlor.room.Rooms;
import dev.parlor.storage.Ids;
import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Ends a player's unfinished games as if they had resigned, so that no opponent is left waiting. */
@Component
public record OpenGames(Rooms rooms, Journal journal) {
    /** A room that takes longer ends by its own deadline. */
    private static final long PATIENCE_SECONDS = 10;

    public void resignAll(String playerId) {
        JsonNode resign = Json.MAPPER.createObjectNode().put("type", "resign");
        var answers = new ArrayList<CompletableFuture<?>>();
        for (StoredRoom room : journal.unfinishedRoomsOf(playerId)) {
            var request = new Resignation(Ids.next(room.createdAt()), playerId, new CompletableFuture<>());
            rooms.play(new Play(request, resign, null), room.id());
            answers.add(request.answered().completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS));
        }
        answers.forEach(CompletableFuture::join);
    }

    /** A request with no socket behind it. */
    private record Resignation(String id, String playerId, CompletableFuture<Boolean> answered)
            implements Request, Client {
        @Override
        public Client client() {
            return this;
        }

        @Override
        public void answer(String message) {
            answered.complete(true);
        }

        @Override
        public void refuse(Refusal refusal) {
            answered.complete(false);
        }

        @Override
        public void send(String message) {}

        @Override
        public boolean follow(String room, int version) {
            return false;
        }

        @Override
        public void unfollow(String room) {}

        @Override
        public long lagMs() {
            return 0;
        }

        @Override
        public void measureLag() {}
    }
}
