package dev.parlor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.cleanup.Columns;
import dev.parlor.players.identity.PlayerData;
import dev.parlor.rooms.journal.RoomData;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.servlet.DispatcherServlet;

/** Holds the schema against the source. A new table fails here until its owner has said what it holds of players and rooms. */
class TableOwnersTest {
    private static final Path SOURCE = Path.of("src/main/java/dev/parlor");
    private static final Pattern TABLE_IN_SQL = Pattern.compile("\\b(?:FROM|JOIN|INTO|UPDATE)\\s+([a-z_]+)");

    /** These look like a player's or a room's id, by their name or their length, and are neither. */
    private static final Set<String> OTHER_NAMES = Set.of(
            "id", "request_id", "level_id", "party_id", "game", "mode", "span", "kind", "reason", "action", "owner");

    private final TestSite site = TestSite.shared();

    @Test
    void everyColumnThatMayHoldAPlayerOrARoomHasAnOwner() {
        List<String> suspects =
                columnsWhere("character_maximum_length = 32 OR LOWER(column_name) LIKE '%!_id' ESCAPE '!'"
                        + " OR LOWER(column_name) LIKE '%player%' OR LOWER(column_name) LIKE '%room%'");

        assertThat(suspects)
                .filteredOn(column -> !OTHER_NAMES.contains(column.substring(column.indexOf('.') + 1)))
                .contains("notice.player_id", "summary.player_id", "room.kept_for", "room.creator_id")
                .isSubsetOf(declaredColumns().keySet());
        assertThat(declaredColumns().keySet()).isSubsetOf(columnsWhere("TRUE"));
    }

    @Test
    void onlyItsOwnerNamesATable() throws IOException {
        var users = new TreeMap<String, Set<String>>();
        columnsWhere("TRUE").forEach(column -> users.put(Columns.tableOf(column), new TreeSet<>()));
        declaredColumns()
                .forEach((column, owner) -> users.get(Columns.tableOf(column)).add(owner));
        try (Stream<Path> files = Files.walk(SOURCE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                TABLE_IN_SQL
                        .matcher(Files.readString(file))
                        .results()
                        .map(found -> found.group(1))
                        .filter(users::containsKey)
                        .forEach(table -> users.get(table).add(packageOfFile(file)));
            }
        }

        assertThat(users)
                .allSatisfy((table, packages) -> assertThat(packages).as(table).hasSizeLessThan(2));
        assertThat(users)
                .containsEntry("seat", Set.of("rooms.journal"))
                .containsEntry("server", Set.of("platform.peers"));
    }

    private List<String> columnsWhere(String condition) {
        return site.bean(JdbcClient.class)
                .sql(
                        "SELECT LOWER(table_name || '.' || column_name) FROM information_schema.columns WHERE table_schema = CURRENT_SCHEMA AND ("
                                + condition + ")")
                .query((row, index) -> row.getString(1))
                .list();
    }

    /** Each with the package that declares it. */
    private Map<String, String> declaredColumns() {
        var owners = new TreeMap<String, String>();
        for (PlayerData owner : beans(PlayerData.class)) {
            owner.playerColumns().keySet().forEach(column -> owners.put(column, packageOf(owner)));
        }
        for (RoomData owner : beans(RoomData.class)) {
            owner.roomColumns().keySet().forEach(column -> owners.put(column, packageOf(owner)));
        }
        return owners;
    }

    private <T> Collection<T> beans(Class<T> type) {
        return site.bean(DispatcherServlet.class)
                .getWebApplicationContext()
                .getBeansOfType(type)
                .values();
    }

    private static String packageOf(Object owner) {
        return owner.getClass().getPackageName().substring("dev.parlor.".length());
    }

    private static String packageOfFile(Path file) {
        return SOURCE.relativize(file.getParent())
                .toString()
                .replace(file.getFileSystem().getSeparator(), ".");
    }
}
