package dev.parlor.features.party;

import dev.parlor.platform.http.Askers;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.players.identity.Players;
import jakarta.servlet.http.HttpServletRequest;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Reads parties for HTTP requests. A long party has many tables, so askers take turns. */
@Component
record PartyReader(PartyStore store, Players players, ReadPool reads) {
    Views.PartyView party(String id, HttpServletRequest request) {
        return read(id, request, views -> views.party(1));
    }

    <T> T read(String id, HttpServletRequest request, Function<Views, T> reader) {
        return reads.call(Askers.of(request), () -> reader.apply(new Views(store.read(id), players)));
    }
}
