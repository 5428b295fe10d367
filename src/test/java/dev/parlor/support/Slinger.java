package dev.parlor.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;

/** Plays slingshot levels over a socket. */
public record Slinger(Guest guest) {
    private static final String POINT_BLANK = "{name: 'Easy', sling: [300, 556], pigs: [{x: 360, y: 560}]}";

    /** Wins a practice room, and returns it. */
    public String proveLevel() {
        return win("practice", POINT_BLANK);
    }

    /** Returns the level's id. */
    public String publishLevel() {
        return guest.post("/api/slingshot/levels", "room", proveLevel()).text("id");
    }

    /** Wins a level from {@link #publishLevel}, and returns the room. */
    public String win(String levelId) {
        return win("community", levelId);
    }

    private String win(String mode, String level) {
        try (Socket socket = guest.connect()) {
            String room = socket.create("slingshot", mode, Map.of("level", level))
                    .get("room")
                    .asString();
            socket.play(room, Map.of("type", "launch", "pull", List.of(-150, 0)));
            assertThat(socket.watch(room).at("/result/won").asBoolean()).isTrue();
            return room;
        }
    }
}
