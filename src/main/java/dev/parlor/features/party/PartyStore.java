package dev.parlor.features.party;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlor.features.party.rules.Party;
import dev.parlor.features.party.rules.PartyEvent;
import dev.parlor.features.party.rules.Report;
import dev.parlor.features.party.rules.Round;
import dev.parlor.features.party.rules.RoundGame;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Vocabulary;
import dev.parlor.platform.storage.Bulk;
import dev.parlor.platform.time.Uptime;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The stored parties. A party is a fold of its steps, which each server keeps and brings up to date when it is read. */
@Repository
class PartyStore {
    private record Folded(int version, Roster roster, Party party, long lastStepAt) {
        static final Folded NOTHING = new Folded(0, new Roster(List.of()), Party.NEW, Long.MAX_VALUE);
    }

    private record Step(long at, List<PartyEvent> events) {}

    private static final Vocabulary<PartyEvent> EVENTS = new Vocabulary<>(PartyEvent.class, List.of(PartyEvent.class));
    private static final int MOST_KEPT = 200;

    private final Cache<String, Folded> folds = Caffeine.newBuilder()
            .maximumSize(MOST_KEPT)
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();
    private final JdbcClient jdbc;
    private final Bulk bulk;
    private final GameReports reports;
    private final Uptime uptime;
    private final Clock clock;

    PartyStore(JdbcClient jdbc, Bulk bulk, GameReports reports, Uptime uptime, Clock clock) {
        this.jdbc = jdbc;
        this.bulk = bulk;
        this.reports = reports;
        this.uptime = uptime;
        this.clock = clock;
    }

    Optional<String> idOfCode(String code) {
        return jdbc.sql("SELECT id FROM party WHERE code = ?")
                .param(code)
                .query((row, index) -> row.getString(1))
                .optional();
    }

    /** With all that its rooms have stored, so it counts every end that anybody has been told of. */
    PartyState read(String id) {
        // In this order: a report that is gone by now is in a step.
        Map<String, Report> reported = reports.of(id);
        PartyState stored = findStored(id)
                .orElseThrow(() ->
                        new Problem(HttpStatus.NOT_FOUND, "not-found", "there is no such party", List.of("no-party")));
        Party party = stored.party();
        var unstored = new ArrayList<>(stored.unstored());
        for (RoundGame game : party.liveRound().map(Round::running).orElse(List.of())) {
            Report report = reported.get(game.room());
            if (report != null) {
                party = party.reported(game.room(), report);
                report.end().ifPresent(end -> unstored.add(new PartyEvent.GameEnded(game.room(), report)));
            }
        }
        return new PartyState(stored.heading(), stored.roster(), party, unstored, stored.now());
    }

    /** Without what its running games have reported. */
    Optional<PartyState> findStored(String id) {
        Folded kept = folds.getIfPresent(id);
        return jdbc.sql("SELECT id, code, name, host_id, version FROM party WHERE id = ?")
                .param(id)
                .query((row, index) -> new Heading(
                        row.getString(1), row.getString(2), row.getString(3), row.getString(4), row.getInt(5)))
                .optional()
                .map(heading -> {
                    Folded folded = upTo(heading, kept);
                    long now = clock.millis();
                    boolean isUnderWay = folded.party.liveRound().isPresent()
                            || folded.party.programme().isPresent();
                    long gapMs = isUnderWay ? uptime.downtime(folded.lastStepAt, now) : 0;
                    List<PartyEvent> resumed = gapMs > 0 ? List.of(new PartyEvent.Resumed(gapMs)) : List.of();
                    return new PartyState(heading, folded.roster, folded.party.after(resumed), resumed, now);
                });
    }

    /** When each party that is under way next acts by itself, or earlier. */
    Map<String, Long> wakeTimes() {
        return bulk
                .query(
                        "SELECT id, wake_at FROM party WHERE wake_at >= 0",
                        (row, index) -> Map.entry(row.getString(1), row.getLong(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The parties that a player hosts or has joined, and that have changed since then. Latest first. */
    List<String> recentOf(String playerId, long since, int limit) {
        return jdbc.sql("""
                SELECT id FROM (
                    SELECT id, changed_at FROM party WHERE host_id = :player
                    UNION SELECT id, changed_at FROM party_member JOIN party ON id = party_id WHERE player_id = :player) own
                WHERE changed_at > :since ORDER BY changed_at DESC LIMIT :limit""")
                .params(Map.of("player", playerId, "since", since, "limit", limit))
                .query((row, index) -> row.getString(1))
                .list();
    }

    /** For a group commit's transaction. Throws a {@code DuplicateKeyException} if the code is taken. */
    void insert(Heading heading) {
        jdbc.sql("INSERT INTO party (id, code, name, host_id, version, changed_at) VALUES (?, ?, ?, ?, 0, ?)")
                .params(heading.id(), heading.code(), heading.name(), heading.hostId(), clock.millis())
                .update();
    }

    /** For a group commit's transaction. Throws an {@code OptimisticLockingFailureException} if another step came first. */
    void write(Change change, Optional<Long> wakeAt) {
        PartyState before = change.before;
        String id = before.id();
        int version = before.heading().version() + 1;
        int changed = jdbc.sql(
                        "UPDATE party SET version = ?, name = ?, host_id = ?, wake_at = ?, changed_at = ? WHERE id = ? AND version = ?")
                .params(version, change.name, change.hostId)
                .param(wakeAt.orElse(null))
                .params(before.now(), id, version - 1)
                .update();
        if (changed == 0) {
            throw new OptimisticLockingFailureException("party " + id + " has changed meanwhile");
        }
        List<PartyEvent> events = Stream.concat(before.unstored().stream(), change.events.stream())
                .toList();
        jdbc.sql("INSERT INTO party_step (party_id, version, happened_at, events) VALUES (?, ?, ?, ?)")
                .params(id, version, before.now(), Json.write(events))
                .update();
        bulk.update(
                "DELETE FROM party_member WHERE party_id = ? AND member = ?",
                change.entries.keySet().stream(),
                member -> Bulk.row(id, member));
        bulk.update(
                "INSERT INTO party_member (party_id, member, player_id, name) VALUES (?, ?, ?, ?)",
                change.entries.entrySet().stream(),
                entry -> Bulk.row(
                        id,
                        entry.getKey(),
                        entry.getValue().playerId(),
                        entry.getValue().name()));
        reports.follow(id, events);
    }

    /** A fold is ahead of the row only if it saw a commit that then failed to reach the disk. */
    private Folded upTo(Heading heading, @Nullable Folded kept) {
        Folded from = kept == null || kept.version > heading.version() ? Folded.NOTHING : kept;
        if (from.version == heading.version()) {
            return from;
        }
        List<Step> steps = bulk.query(
                "SELECT happened_at, events FROM party_step WHERE party_id = ? AND version > ? AND version <= ? ORDER BY version",
                (row, index) -> new Step(row.getLong(1), EVENTS.readStored(row.getString(2))),
                heading.id(),
                from.version,
                heading.version());
        Party party = from.party.after(
                steps.stream().flatMap(step -> step.events.stream()).toList());
        var roster = new Roster(bulk.query(
                "SELECT player_id, name FROM party_member WHERE party_id = ? AND member < ? ORDER BY member",
                (row, index) -> new Roster.Entry(row.getString(1), row.getString(2)),
                heading.id(),
                party.members().size()));
        var folded = new Folded(
                heading.version(), roster, party, steps.isEmpty() ? from.lastStepAt : steps.get(steps.size() - 1).at);
        folds.put(heading.id(), folded);
        return folded;
    }
}
