package dev.parlor.features.slingshotworkshop;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.engine.events.Outcome;
import dev.parlor.games.slingshot.Modes;
import dev.parlor.games.slingshot.View;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.LevelLimits;
import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.settings.Settings;
import dev.parlor.rooms.audience.Snapshot;
import dev.parlor.rooms.runtime.RoomReader;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class LevelController {
    record Publication(String room, Optional<String> name) {}

    record Change(Optional<String> name, Optional<Boolean> listed) {}

    record Warning(String code, String detail, List<String> keys) {
        static Warning passedOver(List<String> keys) {
            return new Warning(
                    "passed-over", "these keys are not known, and were passed over: " + String.join(", ", keys), keys);
        }
    }

    record Checked(@JsonUnwrapped Level level, Optional<List<Warning>> warnings) {}

    private static final int MAX_LIMIT = 50;

    private final PublishedLevels levels;
    private final RoomReader rooms;
    private final Limits limits;
    private final Settings settings;

    LevelController(PublishedLevels levels, RoomReader rooms, Limits limits, Settings settings) {
        this.levels = levels;
        this.rooms = rooms;
        this.limits = limits;
        this.settings = settings;
    }

    @Operation(value = "Read and check a level file", body = Level.class, query = "draft")
    @PostMapping("/api/slingshot/levels/check")
    Checked check(HttpServletRequest request) throws IOException {
        byte[] file = request.getInputStream().readNBytes(LevelText.MAX_BYTES + 1);
        // Only after the body, which a look at the parameters would take for a form.
        boolean isDraft = "true".equals(request.getParameter("draft"));
        LevelReader.Reading read = LevelReader.readFile(file, isDraft ? LevelLimits::checkDraft : LevelLimits::check);
        return new Checked(
                read.level(),
                Optional.of(read.passedOver())
                        .filter(keys -> !keys.isEmpty())
                        .map(keys -> List.of(Warning.passedOver(keys))));
    }

    @Operation(value = "Publish a level that the player has won", body = Publication.class)
    @PostMapping("/api/slingshot/levels")
    @ResponseStatus(HttpStatus.CREATED)
    PublishedLevels.Listing publish(HttpServletRequest request, @Nullable Principal caller) throws IOException {
        requirePublishing();
        if (caller == null) {
            throw Problem.noCredentials();
        }
        Publication asked = Bodies.read(request, Publication.class);
        Level beaten = levelBeatenIn(rooms.snapshot(asked.room(), caller.getName()));
        Optional<String> name = asked.name().map(LevelReader::readName);
        Problem.unlessAllowed(limits, Rate.PUBLISHED_LEVELS, caller.getName());
        if (limits.reached(Count.LEVELS_OF_AUTHOR, () -> levels.countBy(caller.getName()))) {
            throw new Problem(HttpStatus.TOO_MANY_REQUESTS, "rate-limited", Count.LEVELS_OF_AUTHOR.explanation());
        }
        return levels.publish(beaten, name, caller.getName(), asked.room());
    }

    @Operation(value = "Change one's own published level", body = Change.class)
    @PatchMapping("/api/slingshot/levels/{id}")
    PublishedLevels.Listing change(@PathVariable String id, HttpServletRequest request, @Nullable Principal caller)
            throws IOException {
        if (caller == null) {
            throw Problem.noCredentials();
        }
        Change asked = Bodies.read(request, Change.class);
        PublishedLevels.Listing listing = levels.require(id);
        if (!listing.author().id().equals(caller.getName())) {
            throw Problem.forbidden("only its author can change a published level");
        }
        Optional<String> name = asked.name().map(LevelReader::readName);
        if (name.isPresent() || asked.listed().orElse(false)) {
            requirePublishing();
        }
        Problem.unlessAllowed(limits, Rate.PUBLISHED_LEVELS, caller.getName());
        return levels.change(listing, name, asked.listed());
    }

    @Operation("A published level")
    @GetMapping("/api/slingshot/levels/{id}")
    PublishedLevels.Listing one(@PathVariable String id) {
        return levels.require(id);
    }

    @Operation("A page of published levels")
    @GetMapping("/api/slingshot/levels")
    PublishedLevels.Page list(
            @RequestParam(defaultValue = "newest") String sort,
            @RequestParam(defaultValue = "12") int limit,
            @RequestParam(defaultValue = "0") int offset) {
        return page(sort, Optional.empty(), offset, limit);
    }

    @Operation("A page of the player's own levels")
    @GetMapping("/api/me/slingshot/levels")
    PublishedLevels.Page own(
            @RequestParam(defaultValue = "newest") String sort,
            @RequestParam(defaultValue = "12") int limit,
            @RequestParam(defaultValue = "0") int offset,
            Principal caller) {
        return page(sort, Optional.of(caller.getName()), offset, limit);
    }

    private void requirePublishing() {
        if (!settings.publishing()) {
            throw new Problem(HttpStatus.FORBIDDEN, "publishing-off", "the host has turned publishing off");
        }
    }

    private PublishedLevels.Page page(String sort, Optional<String> authorId, int offset, int limit) {
        Problem.unlessValidPage(offset, limit, MAX_LIMIT);

        PublishedLevels.Order order = JsonField.match(sort, PublishedLevels.Order.values())
                .orElseThrow(() -> Problem.badRequest("sort must be newest or most-played"));
        return levels.page(order, authorId, offset, limit);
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
