package dev.parlor.rooms.parents;

import dev.parlor.platform.json.Json;
import dev.parlor.platform.time.DeadlineOwner;
import dev.parlor.platform.time.Deadlines;
import dev.parlor.rooms.rules.FinishedRoom;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Service;

/** Tells each room's parent of its end. The news is stored with the end, as a deadline that is due at once. */
@Service
public class RoomEnds implements DeadlineOwner {
    private record News(String kind, RoomParent.End end) {}

    private final Deadlines deadlines;

    /** Looked up late, since a parent may open rooms. */
    private final ObjectProvider<RoomParent> parents;

    RoomEnds(Deadlines deadlines, ObjectProvider<RoomParent> parents) {
        this.deadlines = deadlines;
        this.parents = parents;
    }

    /**
     * For a parent's reader, who must find every end that the player has been told of. Empty if all parents have heard
     * already; else it completes once they have.
     */
    public Optional<CompletableFuture<?>> settle(String playerId) {
        CompletableFuture<?>[] telling = deadlines.of(this).stream()
                .filter(pending -> read(pending.detail()).end().players().containsValue(playerId))
                .map(pending -> deadlines.fireNow(this, pending.subject()))
                .toArray(CompletableFuture<?>[]::new);
        return telling.length == 0 ? Optional.empty() : Optional.of(CompletableFuture.allOf(telling));
    }

    /** For the transaction of the room's last step. */
    public void store(String parent, FinishedRoom room) {
        String[] kindAndId = parent.split(":", 2);
        var end = new RoomParent.End(kindAndId[1], room.id(), room.players(), room.outcome(), room.at());
        deadlines.setAt(this, room.id(), Json.write(new News(kindAndId[0], end)), 0);
    }

    @Override
    public String name() {
        return "room-end";
    }

    @Override
    public void expire(String roomId, String detail) {
        News news = read(detail);
        parents.stream()
                .filter(parent -> parent.kind().equals(news.kind))
                .findAny()
                .orElseThrow(() -> new IllegalStateException("no parent is of the kind " + news.kind))
                .roomEnded(news.end);
    }

    private static News read(String detail) {
        return Json.MAPPER.readValue(detail, News.class);
    }
}
