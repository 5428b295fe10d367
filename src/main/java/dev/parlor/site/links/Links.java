package dev.parlor.site.links;

import dev.parlor.platform.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Makes links that another device is to open. */
@Component
public class Links {
    public record Link(String link, SiteAddress.Reach reach, QrCode qr) {}

    private static final String ORIGIN =
            "https?://([A-Za-z0-9._-]{1,253}|\\[[0-9A-Fa-f]*:[0-9A-Fa-f:]{1,40}])(:\\d{1,5})?";

    private final SiteAddresses addresses;

    Links(SiteAddresses addresses) {
        this.addresses = addresses;
    }

    /** A page sends its origin as a parameter, since behind a proxy only the browser knows it. */
    public Link to(String path, HttpServletRequest request) {
        String url = request.getRequestURL().toString();
        String origin = Objects.requireNonNullElse(
                request.getParameter("origin"),
                url.substring(0, url.length() - request.getRequestURI().length()));
        SiteAddress address = addresses.forInviter(parseOrigin(origin), request.getLocalPort());
        String link = address.origin() + path;
        return new Link(link, address.reach(), QrCode.of(link));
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
