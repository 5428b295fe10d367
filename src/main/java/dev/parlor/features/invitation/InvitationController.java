package dev.parlor.features.invitation;

import dev.parlor.rooms.audience.Snapshot;
import dev.parlor.rooms.runtime.RoomReader;
import dev.parlor.site.links.Links;
import dev.parlor.site.links.QrCode;
import dev.parlor.site.links.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class InvitationController {
    record Invitation(String link, SiteAddress.Reach reach, Optional<String> code, QrCode qr) {}

    private final RoomReader rooms;
    private final Links links;

    InvitationController(RoomReader rooms, Links links) {
        this.rooms = rooms;
        this.links = links;
    }

    @GetMapping("/api/rooms/{id}/invitation")
    Invitation invitation(@PathVariable String id, @Nullable Principal caller, HttpServletRequest request) {
        Snapshot room = rooms.snapshot(id, caller == null ? null : caller.getName());
        Links.Link link = links.to("/r/" + room.room(), request);
        return new Invitation(link.link(), link.reach(), room.code(), link.qr());
    }

    @GetMapping("/api/address")
    Links.Link address(HttpServletRequest request) {
        return links.to("", request);
    }
}
