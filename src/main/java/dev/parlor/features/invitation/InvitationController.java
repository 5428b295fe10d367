package dev.parlor.features.invitation;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Inviting;
import dev.parlor.engine.TimeControl;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.rooms.audience.Snapshot;
import dev.parlor.rooms.runtime.Challenges;
import dev.parlor.rooms.runtime.RoomReader;
import dev.parlor.site.links.Links;
import dev.parlor.site.links.QrCode;
import dev.parlor.site.links.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class InvitationController {
    record Invitation(String link, SiteAddress.Reach reach, Optional<String> code, QrCode qr) {}

    /** A mode to which one can invite. Only a game of turns has clocks, which are its presets. */
    record GameForTwo(String game, String mode, List<String> clocks) {}

    record GamesForTwo(List<GameForTwo> games) {}

    private final RoomReader rooms;
    private final Links links;
    private final Challenges challenges;
    private final Catalog catalog;

    InvitationController(RoomReader rooms, Links links, Challenges challenges, Catalog catalog) {
        this.rooms = rooms;
        this.links = links;
        this.challenges = challenges;
        this.catalog = catalog;
    }

    @Operation(value = "A room's link, code and QR code", query = "origin")
    @GetMapping("/api/rooms/{id}/invitation")
    Invitation invitation(@PathVariable String id, @Nullable Principal caller, HttpServletRequest request) {
        Snapshot room = rooms.snapshot(id, caller == null ? null : caller.getName());
        Links.Link link = links.to("/r/" + room.room(), request);
        return new Invitation(link.link(), link.reach(), room.code(), link.qr());
    }

    @Operation("Decline a challenge")
    @PostMapping("/api/rooms/{id}/decline")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void decline(@PathVariable String id, @Nullable Principal caller) {
        if (caller == null) {
            throw Problem.noCredentials();
        }
        challenges.decline(id, caller.getName());
    }

    @Operation("The modes to which one can invite")
    @GetMapping("/api/games-for-two")
    GamesForTwo gamesForTwo() {
        return new GamesForTwo(catalog.games().stream()
                .flatMap(game -> game.modes().stream()
                        .filter(mode ->
                                Inviting.class.isAssignableFrom(mode.mode().optionsType()))
                        .map(mode -> new GameForTwo(
                                game.name(),
                                mode.name(),
                                mode.rules().timeControls().stream()
                                        .map(TimeControl::name)
                                        .toList())))
                .toList());
    }

    @Operation(value = "The site's address for other devices", query = "origin")
    @GetMapping("/api/address")
    Links.Link address(HttpServletRequest request) {
        return links.to("", request);
    }
}
