package dev.parlor.features.party;
import dev.parlor.platform.http.Askers;
import org.springframework.stereotype.Component;
import java.util.function.Function;
import jakarta.servlet.http.HttpServletRequest;
import dev.parlor.players.identity.Players;
import dev.parlor.platform.pools.ReadPool;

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
