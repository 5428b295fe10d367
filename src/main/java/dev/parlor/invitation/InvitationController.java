package dev.parlor.invitation;

import dev.parlor.http.Problem;
import dev.parlor.room.Rooms;
import dev.parlor.room.Snapshot;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.security.Principal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class InvitationController {
    record Invitation(String link, SiteAddress.Reach reach, Optional<String> code, QrCode qr) {}

    private static final String ORIGIN =
            "https?://([A-Za-z0-9._-]{1,253}|\\[[0-9A-Fa-f]*:[0-9A-Fa-f:]{1,40}])(:\\d{1,5})?";

    private final Rooms rooms;
    private final SiteAddresses addresses;

    InvitationController(Rooms rooms, SiteAddresses addresses) {
        this.rooms = rooms;
        this.addresses = addresses;
    }

    /** A page sends its origin, which behind a proxy only the browser knows. */
    @GetMapping("/api/rooms/{id}/invitation")
    Invitation invitation(
            @PathVariable String id,
            @RequestParam @Nullable String origin,
            @Nullable Principal caller,
            HttpServletRequest request) {
        Snapshot room = rooms.snapshot(id, caller == null ? null : caller.getName());
        String url = request.getRequestURL().toString();
        String used = origin != null ? origin : url.substring(0, url.indexOf("/api/rooms/"));
        SiteAddress address = addresses.forInviter(parseOrigin(used), request.getLocalPort());
        String link = address.origin() + "/r/" + room.room();
        return new Invitation(link, address.reach(), room.code(), QrCode.of(link));
    }

    private static URI parseOrigin(String origin) {
        try {
            if (origin.matches(ORIGIN)) {
                return URI.create(origin);
            }
        } catch (IllegalArgumentException e) {
            // Refused below, like any other address that is none.
        }
        throw Problem.badRequest("origin must be a scheme and a host, such as https://games.example.org");
    }
}
