package dev.parlor.players.identity;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.storage.Bulk;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Finds and changes players. A change is made in a group commit's transaction, and announced once that commits. */
@Service
public class Players {
    /** Published once a player has a new name or mark. */
    public record Renamed(Player player) {}

    /** Published within the transaction of such a change. */
    public record Changing(String playerId) {}

    public record Page(long total, List<Player> players) {}

    private static final String SELECT =
            "SELECT id, name, bot, account_key IS NOT NULL, deleted, banned, avatar FROM player WHERE ";
    private static final int CACHED = 50_000;
    private static final int MAX_SEARCH_WORDS = 12;

    private final Cache<String, Player> byId = Caffeine.newBuilder()
            .maximumSize(CACHED)
            .expireAfterWrite(Duration.ofDays(1))
            .build();
    private final EntityManager entities;
    private final JdbcClient jdbc;
    private final Bulk bulk;
    private final Clock clock;
    private final ApplicationEventPublisher events;
    private final AfterCommit announcer;

    /** A lone server has one writing thread, and so needs no lock. */
    private final LockModeType lockMode;

    Players(
            EntityManager entities,
            JdbcClient jdbc,
            Bulk bulk,
            ApplicationEventPublisher events,
            AfterCommit announcer,
            Clock clock,
            Peers peers) {
        lockMode = peers.areSeveral() ? LockModeType.PESSIMISTIC_WRITE : LockModeType.NONE;
        this.clock = clock;
        this.entities = entities;
        this.jdbc = jdbc;
        this.bulk = bulk;
        this.events = events;
        this.announcer = announcer;
    }

    /** For an id that this site gave out. */
    public Player get(String id) {
        return byId.get(id, unused -> entities.find(PlayerEntity.class, id).toPlayer());
    }

    /** For an id that somebody sent. */
    public Player require(String id) {
        return find(id).orElseThrow(() -> Problem.notFound("there is no such player"));
    }

    public Optional<Player> find(String id) {
        return Optional.ofNullable(getAll(List.of(id)).get(id));
    }

    /** Reads those that are not cached in one query, and does not cache them: a board's deep pages would push out the active. */
    public Map<String, Player> getAll(Collection<String> ids) {
        var found = new HashMap<>(byId.getAllPresent(ids));
        List<String> missing = ids.stream().filter(id -> !found.containsKey(id)).toList();
        if (!missing.isEmpty()) {
            found.putAll(stored(missing));
        }
        return found;
    }

    /** Of stored accounts that share a key, the one whose name is written most alike, or else the oldest. */
    public Optional<Player> accountNamed(String typedName) {
        List<Player> accounts =
                where("name_key = ? AND account_key IS NOT NULL ORDER BY created_at, id", Names.key(typedName));
        return accounts.stream()
                .filter(account -> Names.narrowKey(account.name()).equals(Names.narrowKey(typedName)))
                .findFirst()
                .or(() -> accounts.stream().findFirst());
    }

    /** The one with this id, or those with every typed word in their name; all, the newest first, if nothing is typed. */
    public Page search(String typed, int offset, int limit) {
        String key = Names.key(typed);
        List<String> words = List.of(key.split(" ", MAX_SEARCH_WORDS));
        String condition =
                "NOT deleted AND (id = ? OR TRUE" + " AND POSITION(? IN name_key) > 0".repeat(words.size()) + ")";
        Object[] arguments =
                Stream.concat(Stream.of(typed.strip()), words.stream()).toArray();
        String order = key.isEmpty() ? "created_at DESC, id" : "CHAR_LENGTH(name_key), name_key, id";
        return new Page(
                jdbc.sql("SELECT COUNT(*) FROM player WHERE " + condition)
                        .params(arguments)
                        .query(Long.class)
                        .single(),
                where(condition + " ORDER BY " + order + " LIMIT " + limit + " OFFSET " + offset, arguments));
    }

    /** As {@link #search}, for players: it counts nothing, finds nobody who is banned, and puts accounts before their namesakes. */
    public List<Player> lookUp(String typed, int limit) {
        List<String> words = List.of(Names.key(typed).split(" ", MAX_SEARCH_WORDS));
        return where(
                "NOT deleted AND NOT banned AND (id = ? OR TRUE"
                        + " AND POSITION(? IN name_key) > 0".repeat(words.size())
                        + ") ORDER BY CHAR_LENGTH(name_key), name_key, account_key IS NULL, created_at DESC LIMIT "
                        + limit,
                Stream.concat(Stream.of(typed.strip()), words.stream()).toArray());
    }

    public long createdAt(String id) {
        return jdbc.sql("SELECT created_at FROM player WHERE id = ?")
                .param(id)
                .query(Long.class)
                .single();
    }

    /** The player as stored. The lock, held to the end of the transaction, guards all that is the player's own. */
    public Player lock(String id) {
        return locked(id).toPlayer();
    }

    /** As {@link #lock}, by JDBC alone. It locks in the order of the ids, so that two transactions cannot deadlock. */
    public Map<String, Player> lockAll(Collection<String> ids) {
        return select(ids, lockMode == LockModeType.NONE ? "" : " ORDER BY id FOR UPDATE");
    }

    /** As they are in the database, whatever is cached. */
    public Map<String, Player> stored(Collection<String> ids) {
        return select(ids, "");
    }

    /** Takes a clean name. Guests who have an account's new name get a number, so that none passes for it. */
    public void setName(String id, String name, boolean asAccount) {
        if (lock(id).deleted()) {
            throw Problem.notFound("this player has been deleted");
        }
        refuseIfTaken(name, id);
        change(id, player -> player.rename(name, asAccount));
        if (asAccount) {
            for (Player guest : where("name_key = ? AND account_key IS NULL", Names.key(name))) {
                change(guest.id(), namesake -> namesake.rename(freeVariantOf(guest.name()), false));
            }
        }
    }

    public void setBanned(String id, boolean banned) {
        change(id, player -> player.setBanned(banned));
    }

    /** Null goes back to the generated one. */
    public void setAvatar(String id, @Nullable String code) {
        change(id, player -> player.setAvatar(code));
    }

    void erase(String id) {
        change(id, PlayerEntity::erase);
    }

    /** For players whose rows have been deleted. */
    void forget(List<String> ids) {
        byId.invalidateAll(ids);
    }

    void add(Player guest, long now) {
        refuseIfTaken(guest.name(), guest.id());
        entities.persist(new PlayerEntity(guest, now));
        entities.flush();
        announcer.onCommit(() -> byId.put(guest.id(), guest));
    }

    /** The name itself, or the name and a number if an account has it. */
    String freeVariantOf(String name) {
        String variant = name;
        while (accountNamed(variant).isPresent()) {
            variant = Names.numbered(name);
        }
        return variant;
    }

    /** Lets other servers know that what they have cached of this player is stale. Two changes never share a stamp. */
    void stamp(String id) {
        jdbc.sql("UPDATE player SET changed_at = GREATEST(?, COALESCE(changed_at, 0) + 1) WHERE id = ?")
                .params(clock.millis(), id)
                .update();
    }

    void readAfresh(String id) {
        byId.invalidate(id);
        events.publishEvent(new Renamed(get(id)));
    }

    private void refuseIfTaken(String name, String askerId) {
        if (accountNamed(name).filter(owner -> !owner.id().equals(askerId)).isPresent()) {
            throw new Problem(HttpStatus.CONFLICT, "name-taken", "an account has this name, whatever its case");
        }
    }

    private void change(String id, Consumer<PlayerEntity> change) {
        PlayerEntity stored = locked(id);
        change.accept(stored);
        entities.flush();
        stamp(id);
        events.publishEvent(new Changing(id));
        announcer.onCommit(() -> byId.invalidate(id), new Renamed(stored.toPlayer()));
    }

    private PlayerEntity locked(String id) {
        return entities.find(PlayerEntity.class, id, lockMode);
    }

    private Map<String, Player> select(Collection<String> ids, String clauses) {
        return bulk.query(SELECT + "id = ANY(?)" + clauses, Players::read, Bulk.column(ids, id -> id)).stream()
                .collect(Collectors.toMap(Player::id, player -> player));
    }

    private List<Player> where(String condition, Object... arguments) {
        return jdbc.sql(SELECT + condition)
                .params(arguments)
                .query(Players::read)
                .list();
    }

    private static Player read(ResultSet row, int index) throws SQLException {
        return new Player(
                row.getString(1),
                row.getString(2),
                row.getBoolean(3),
                row.getBoolean(4),
                row.getBoolean(5),
                row.getBoolean(6),
                Optional.ofNullable(row.getString(7)));
    }
}
