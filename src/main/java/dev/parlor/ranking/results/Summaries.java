package dev.parlor.ranking.results;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.platform.storage.Bulk;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Snapshots;
import dev.parlor.players.identity.Players;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * Makes what is added up from a player's results cost the same however many there are. The older results are counted in a
 * stored summary, up to a mark, and a reader adds the few after it. A game's end writes none of this.
 */
@Service
public class Summaries {
    /** One player's results of one kind, in the order of their time and then their room. It reads by JDBC alone. */
    public interface Source<R> {
        String name();

        List<R> after(long at, String room, int limit);

        long timeOf(R result);

        String roomOf(R result);

        void add(R result, Summary summary);
    }

    /** A result of this source and time is added or changed. */
    record Note(String playerId, String source, long at) {}

    /** The last result that is counted. */
    @JsonAutoDetect(fieldVisibility = Visibility.ANY)
    private static final class Mark {
        long at = -1;
        String room = "";
    }

    /** The name of the source of all finished games. */
    public static final String GAMES = "games";

    /** A reader that finds more results than this after the mark has some of them counted first. */
    static final int MOST_UNCOUNTED = 50;

    /** The newest are left uncounted, so that a result which commits late seldom falls behind the mark. */
    private static final int LEFT_UNCOUNTED = 20;

    private static final int SLICE = 100;

    private static final String MARK_OF = "mark of ";

    private final JdbcClient jdbc;
    private final Bulk bulk;

    private final Snapshots snapshots;
    private final ReadPool reads;
    private final GroupCommit commits;
    private final Players players;

    Summaries(JdbcClient jdbc, Bulk bulk, Snapshots snapshots, ReadPool reads, GroupCommit commits, Players players) {
        this.jdbc = jdbc;
        this.bulk = bulk;

        this.snapshots = snapshots;
        this.reads = reads;
        this.commits = commits;
        this.players = players;
    }

    /** The reader gets the summary with every result so far in it. */
    public <R, T> T read(String playerId, Source<R> source, Function<Summary, T> reader) {
        while (true) {
            Optional<T> answer =
                    reads.call(playerId, () -> snapshots.read(() -> readIfShort(playerId, source, reader)));
            if (answer.isPresent()) {
                return answer.get();
            }
            catchUp(playerId, source);
        }
    }

    /** For the results' transaction, with the players locked. A summary whose mark is past one of them is counted afresh. */
    void noteResults(List<Note> notes) {
        if (notes.isEmpty()) {
            return;
        }
        bulk
                .query(
                        "SELECT place, body FROM UNNEST(" + Bulk.LIST + ", " + Bulk.LIST
                                + ") WITH ORDINALITY AS wanted (id, mark, place) JOIN summary ON player_id = id AND subject = mark",
                        (row, index) -> Map.entry(
                                notes.get(row.getInt(1) - 1), Json.MAPPER.readValue(row.getString(2), Mark.class)),
                        Bulk.column(notes, Note::playerId),
                        Bulk.column(notes, note -> MARK_OF + note.source))
                .stream()
                .filter(marked -> marked.getKey().at <= marked.getValue().at)
                .forEach(late -> forget(late.getKey().playerId));
    }

    /** The next reader has the player's results counted afresh. */
    void forget(String playerId) {
        jdbc.sql("DELETE FROM summary WHERE player_id = ?").param(playerId).update();
    }

    /** Empty if too many results come after the mark. */
    private <R, T> Optional<T> readIfShort(String playerId, Source<R> source, Function<Summary, T> reader) {
        var summary = new Summary(jdbc, playerId);
        List<R> uncounted = uncounted(source, summary, MOST_UNCOUNTED + 1);
        if (uncounted.size() > MOST_UNCOUNTED) {
            return Optional.empty();
        }
        uncounted.forEach(result -> source.add(result, summary));
        return Optional.of(reader.apply(summary));
    }

    private void catchUp(String playerId, Source<?> source) {
        for (boolean counted = true; counted; ) {
            counted = commits.callInBackground(() -> countSlice(playerId, source));
        }
    }

    /** False if there was no need. */
    private <R> boolean countSlice(String playerId, Source<R> source) {
        players.lock(playerId);

        var summary = new Summary(jdbc, playerId);
        List<R> uncounted = uncounted(source, summary, SLICE + LEFT_UNCOUNTED);
        if (uncounted.size() <= MOST_UNCOUNTED) {
            return false;
        }
        List<R> slice = uncounted.subList(0, uncounted.size() - LEFT_UNCOUNTED);
        slice.forEach(result -> source.add(result, summary));
        Mark mark = markOf(source.name(), summary);
        R last = slice.get(slice.size() - 1);
        mark.at = source.timeOf(last);
        mark.room = source.roomOf(last);
        summary.store();
        return true;
    }

    private static <R> List<R> uncounted(Source<R> source, Summary summary, int limit) {
        Mark mark = markOf(source.name(), summary);
        return source.after(mark.at, mark.room, limit);
    }

    private static Mark markOf(String source, Summary summary) {
        return summary.part(MARK_OF + source, Mark.class);
    }
}
