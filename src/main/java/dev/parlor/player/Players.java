package dev.parlor.player;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlor.http.Problem;
import dev.parlor.limits.Limits;
import dev.parlor.limits.Rate;
import dev.parlor.storage.GroupCommit;
import dev.parlor.storage.Ids;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.Locale;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/** Makes, finds and renames players. */
@Service
public class Players {
    public record NewPlayer(@JsonUnwrapped Player player, String token) {}

    /** Published once a new name is stored. */
    public record Renamed(Player player) {}

    private static final int CACHED = 50_000;

    private final Cache<String, Player> byId =
            Caffeine.newBuilder().maximumSize(CACHED).build();
    private final Cache<String, String> idsByTokenHash =
            Caffeine.newBuilder().maximumSize(CACHED).build();
    private final EntityManager entities;
    private final GroupCommit commits;
    private final GuestNames guestNames;
    private final Limits limits;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Players(
            EntityManager entities,
            GroupCommit commits,
            GuestNames guestNames,
            Limits limits,
            ApplicationEventPublisher events,
            Clock clock) {
        this.entities = entities;
        this.commits = commits;
        this.guestNames = guestNames;
        this.limits = limits;
        this.events = events;
        this.clock = clock;
    }

    /** Returns once the guest is durable. */
    public NewPlayer createGuest(Optional<String> typedName, boolean bot, Locale locale, String address) {
        String name = typedName.map(Names::clean).orElseGet(() -> guestNames.next(locale));
        if (!limits.allows(Rate.NEW_GUESTS, address)) {
            throw Problem.rateLimited(Rate.NEW_GUESTS);
        }
        long now = clock.millis();
        var player = new Player(Ids.next(now), name, bot);
        String token = Ids.secret();
        String hash = Digests.sha256(token);
        commits.submit(() -> {
                    entities.persist(new PlayerEntity(player, now));
                    // Hibernate sorts a batch's inserts by table, and knows nothing of the token's foreign key.
                    entities.flush();
                    entities.persist(new TokenEntity(hash, player.id(), now));
                })
                .join();
        byId.put(player.id(), player);
        idsByTokenHash.put(hash, player.id());
        return new NewPlayer(player, token);
    }

    public Player rename(String id, String typedName) {
        var player = new Player(id, Names.clean(typedName), get(id).bot());
        if (!limits.allows(Rate.RENAMES, id)) {
            throw Problem.rateLimited(Rate.RENAMES);
        }
        commits.submit(() -> entities.find(PlayerEntity.class, id).rename(player.name()))
                .join();
        byId.invalidate(id);
        events.publishEvent(new Renamed(player));
        return player;
    }

    public Optional<String> idOfToken(String token) {
        String hash = Digests.sha256(token);
        return Optional.ofNullable(idsByTokenHash.getIfPresent(hash))
                .or(() -> Optional.ofNullable(entities.find(TokenEntity.class, hash))
                        .map(stored -> idsByTokenHash.get(hash, unused -> stored.playerId())));
    }

    /** For an id that this site gave out. */
    public Player get(String id) {
        return byId.get(id, unused -> entities.find(PlayerEntity.class, id).toPlayer());
    }
}
