package dev.parlor.support;

import dev.parlor.platform.json.Json;
import java.util.Map;

/** The host of a {@link TestSite#shared} site, signed in. */
public record Admin(Site site, String cookie) {
    public static final String PASSWORD = "open sesame";

    public static Admin of(Site site) {
        var answer = site.send("POST", "/api/admin/sign-in", Json.write(Map.of("password", PASSWORD)));
        return new Admin(site, answer.header("Set-Cookie").split(";", -1)[0]);
    }

    public Site.Answer get(String path) {
        return site.get(path, "Cookie", cookie);
    }

    /** Takes a route under {@code /api/admin/}, and the body's names and values in turn. */
    public Site.Answer act(String route, Object... fields) {
        return site.send("POST", "/api/admin/" + route, Site.body(fields), "Cookie", cookie);
    }
}
