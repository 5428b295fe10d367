package dev.parlor.workshop;

import dev.parlor.engine.Outcome;
import dev.parlor.games.slingshot.Modes;
import dev.parlor.games.slingshot.View;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.http.Bodies;
import dev.parlor.http.Problem;
import dev.parlor.limits.Count;
import dev.parlor.limits.Limits;
import dev.parlor.limits.Rate;
import dev.parlor.room.RoomReader;
import dev.parlor.room.Snapshot;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class LevelController {
    record Publication(String room, Optional<String> name) {}

    private static final int MAX_LIMIT = 50;

    private final PublishedLevels levels;
    private final RoomReader rooms;
    private final Limits limits;

    LevelController(PublishedLevels levels, RoomReader rooms, Limits limits) {
        this.levels = levels;
        this.rooms = rooms;
        this.limits = limits;
    }

    @PostMapping("/api/slingshot/levels/check")
    Level check(HttpServletRequest request) throws IOException {
        return LevelReader.read(request.getInputStream().readNBytes(LevelText.MAX_BYTES + 1));
    }

    @PostMapping("/api/slingshot/levels")
    @ResponseStatus(HttpStatus.CREATED)
    PublishedLevels.Listing publish(HttpServletRequest request, @Nullable Principal caller) throws IOException {
        if (caller == null) {
            throw Problem.noCredentials();
        }
        Publication asked = Bodies.read(request, Publication.class);
        Level beaten = levelBeatenIn(rooms.snapshot(asked.room(), caller.getName()));
        Level level = asked.name().map(LevelReader::readName).map(beaten::named).orElse(beaten);
        Problem.unlessAllowed(limits, Rate.PUBLISHED_LEVELS, caller.getName());
        if (limits.reached(Count.LEVELS_OF_AUTHOR, () -> levels.countBy(caller.getName()))) {
            throw new Problem(HttpStatus.TOO_MANY_REQUESTS, "rate-limited", Count.LEVELS_OF_AUTHOR.explanation());
        }
        return levels.publish(level, caller.getName(), asked.room());
    }

    @GetMapping("/api/slingshot/levels/{id}")
    PublishedLevels.Listing one(@PathVariable String id) {
        return levels.find(id).orElseThrow(() -> Problem.notFound("there is no such published level"));
    }

    @GetMapping("/api/slingshot/levels")
    PublishedLevels.Page list(
            @RequestParam(defaultValue = "newest") String sort,
            @RequestParam(defaultValue = "12") int limit,
            @RequestParam(defaultValue = "0") int offset) {
        Problem.unlessValidPage(offset, limit, MAX_LIMIT);

        PublishedLevels.Order order = Field.match(sort, PublishedLevels.Order.values())
                .orElseThrow(() -> Problem.badRequest("sort must be newest or most-played"));
        return levels.page(order, offset, limit);
    }

    private static Level levelBeatenIn(Snapshot room) {
        if (room.seat() == null) {
            throw Problem.forbidden("only the player of a room can publish its level");
        }
        Outcome result = room.result();
        boolean won = result != null && result.won().orElse(false);
        if (won && room.mode().equals(Modes.PRACTICE.name()) && room.view() instanceof View view) {
            return view.level();
        }
        throw new Problem(
                HttpStatus.CONFLICT, "not-beaten", "room must be a slingshot practice room that you have won");
    }
}
