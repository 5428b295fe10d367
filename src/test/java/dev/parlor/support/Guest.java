package dev.parlor.support;

import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A player made through the API. */
public record Guest(Site site, String id, String name, String token) {
    public Guest(Site site, JsonNode created) {
        this(
                site,
                created.get("id").asString(),
                created.get("name").asString(),
                created.get("token").asString());
    }

    /** The same player, at another server of the site. */
    public Guest at(Site server) {
        return new Guest(server, id, name, token);
    }

    public Socket connect() {
        return new Socket(site, "Authorization", "Bearer " + token);
    }

    public Site.Answer get(String path) {
        return send("GET", path, "");
    }

    public Site.Answer send(String method, String path, String body) {
        return site.send(method, path, body, "Authorization", "Bearer " + token);
    }

    public Site.Answer post(String path, Object... fields) {
        return send("POST", path, Site.body(fields));
    }

    public Optional<JsonNode> ownRow(String board, String period) {
        return get("/api/leaderboards/" + board + "?around=me&limit=1&period=" + period)
                .json()
                .get("entries")
                .valueStream()
                .filter(row -> row.at("/player/id").asString().equals(id))
                .findAny();
    }
}
