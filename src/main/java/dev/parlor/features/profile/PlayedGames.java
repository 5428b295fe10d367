package dev.parlor.features.profile;

import static java.util.Objects.requireNonNull;

import dev.parlor.engine.Catalog;
import dev.parlor.features.profile.PlayedGame.Result;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.results.PlayerResults;
import dev.parlor.ranking.results.Summaries;
import dev.parlor.ranking.results.Summary;
import dev.parlor.rooms.journal.PlayerRooms;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.springframework.stereotype.Repository;

/** Reads a player's finished games, newest first, and what they add up to. Those that were called off are not among them. */
@Repository
public class PlayedGames {
    public record Page(long total, List<PlayedGame> games) {}

    private static final int EXPORTED_AT_ONCE = 200;

    private final PlayerResults results;
    private final PlayerRooms rooms;
    private final Players players;
    private final Catalog catalog;
    private final Summaries summaries;
    private final ReadPool reads;
    private final ZoneId zone;

    PlayedGames(
            PlayerResults results,
            PlayerRooms rooms,
            Players players,
            Catalog catalog,
            Summaries summaries,
            ReadPool reads,
            Settings settings) {
        this.results = results;
        this.rooms = rooms;
        this.players = players;
        this.catalog = catalog;
        this.summaries = summaries;
        this.reads = reads;
        this.zone = settings.timeZone();
    }

    public List<PlayedGame> all(String playerId) {
        var source = new Source(playerId);
        var all = new ArrayList<>(source.after(-1, "", EXPORTED_AT_ONCE));
        for (int known = 0; known < all.size(); ) {
            known = all.size();
            PlayedGame last = all.get(known - 1);
            all.addAll(reads.call(playerId, () -> source.after(last.finishedAt(), last.room(), EXPORTED_AT_ONCE)));
        }
        Collections.reverse(all);
        return all;
    }

    /** A page costs more the deeper it lies, so the readers of one player's games take turns. */
    public Page page(String playerId, int offset, int limit) {
        return new Page(
                summarize(playerId, Career::in).listed,
                reads.call(playerId, () -> describe(results.newest(playerId, offset, limit))));
    }

    <T> T summarize(String playerId, Function<Summary, T> reader) {
        return summaries.read(playerId, new Source(playerId), reader);
    }

    private final class Source implements Summaries.Source<PlayedGame> {
        private final String playerId;

        Source(String playerId) {
            this.playerId = playerId;
        }

        @Override
        public String name() {
            return Summaries.GAMES;
        }

        @Override
        public List<PlayedGame> after(long at, String room, int limit) {
            return describe(results.after(playerId, at, room, limit));
        }

        @Override
        public long timeOf(PlayedGame game) {
            return game.finishedAt();
        }

        @Override
        public String roomOf(PlayedGame game) {
            return game.room();
        }

        @Override
        public void add(PlayedGame game, Summary summary) {
            Career.in(summary).add(game, summary, zone);
        }
    }

    private List<PlayedGame> describe(List<PlayerResults.Row> rows) {
        if (rows.isEmpty()) {
            return List.of();
        }
        Map<String, PlayerRooms.Heading> headings =
                rooms.headings(rows.stream().map(PlayerResults.Row::room).toList());
        Map<String, Player> opponents = players.getAll(rows.stream()
                .flatMap(row -> row.opponentId().stream())
                .distinct()
                .toList());
        return rows.stream()
                .map(row -> game(row, requireNonNull(headings.get(row.room())), opponents))
                .toList();
    }

    private PlayedGame game(PlayerResults.Row row, PlayerRooms.Heading room, Map<String, Player> opponents) {
        boolean timed = catalog.game(room.game())
                .filter(game -> game.isTimed(room.mode()))
                .isPresent();
        return new PlayedGame(
                row.room(),
                room.game(),
                room.mode(),
                room.options(),
                row.finishedAt(),
                row.verdict().map(PlayedGames::resultOf).orElse(Result.PLAYED),
                row.opponentId().map(opponents::get),
                row.score().filter(unused -> !timed),
                row.score().filter(ms -> timed && ms > 0),
                row.ratingBefore(),
                row.ratingAfter(),
                row.opponentRating(),
                row.board(),
                row.struck(),
                room.replayable());
    }

    private static Result resultOf(int verdict) {
        return verdict > 0 ? Result.WON : verdict == 0 ? Result.DRAWN : Result.LOST;
    }
}
