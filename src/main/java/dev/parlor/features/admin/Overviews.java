package dev.parlor.features.admin;

import dev.parlor.features.lobby.OnlinePlayers;
import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.BackupMarks;
import dev.parlor.platform.storage.DataSize;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.players.notices.ConnectedPlayers;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.journal.RoomCounts;
import dev.parlor.rooms.journal.StoredRoom;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** What the admin page opens with. */
@Component
record Overviews(
        OnlinePlayers online,
        ConnectedPlayers connected,
        Players players,
        Journal journal,
        RoomCounts rooms,
        DataSize size,
        Peers peers,
        Settings settings,
        ReadPool reads,
        Clock clock) {
    /** The room is known only for a player whose socket is on this server. */
    public record Visitor(Player player, Optional<String> room, Optional<String> game) {}

    public record Day(long startsAt, long games) {}

    /** Only the embedded database has a disk and backups that the site can see. */
    public record Disk(long freeBytes, Optional<Long> lastBackup, Optional<Long> failedBackup, boolean areScheduled) {}

    public record Overview(int online, List<Visitor> visitors, List<Day> days, long bytes, Optional<Disk> disk) {
        public long mostGames() {
            return days.stream().mapToLong(Day::games).max().orElse(0);
        }
    }

    private static final int MOST_VISITORS = 25;
    private static final int DAYS = 14;

    Overview read() {
        return reads.call("admin", () -> {
            Set<String> ids = online.ids();
            return new Overview(ids.size(), visitors(ids), days(), size.bytes(), disk());
        });
    }

    /** Those in a room come first. */
    private List<Visitor> visitors(Set<String> ids) {
        return ids.stream()
                .sorted(Comparator.comparing(
                                (String id) -> connected.roomsOf(id).isEmpty())
                        .thenComparing(Comparator.naturalOrder()))
                .limit(MOST_VISITORS)
                .map(this::visitor)
                .toList();
    }

    private Visitor visitor(String id) {
        Optional<StoredRoom> room = connected.roomsOf(id).stream().findFirst().flatMap(journal::room);
        return new Visitor(players.get(id), room.map(StoredRoom::id), room.map(StoredRoom::game));
    }

    /** Today comes first. */
    private List<Day> days() {
        LocalDate today = LocalDate.ofInstant(clock.instant(), settings.timeZone());
        return today.minusDays(DAYS - 1)
                .datesUntil(today.plusDays(1))
                .sorted(Comparator.reverseOrder())
                .map(day -> new Day(startOf(day), rooms.finishedBetween(startOf(day), startOf(day.plusDays(1)))))
                .toList();
    }

    private long startOf(LocalDate day) {
        return day.atStartOfDay(settings.timeZone()).toInstant().toEpochMilli();
    }

    private Optional<Disk> disk() {
        var marks = new BackupMarks(settings.dataFolder());
        return peers.areSeveral()
                ? Optional.empty()
                : Optional.of(new Disk(
                        settings.dataFolder().toFile().getUsableSpace(),
                        marks.lastMade(),
                        marks.lastFailed(),
                        settings.backups().areScheduled()));
    }
}
