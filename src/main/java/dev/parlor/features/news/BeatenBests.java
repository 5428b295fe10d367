package dev.parlor.features.news;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.contacts.Contact;
import dev.parlor.players.contacts.Contacts;
import dev.parlor.players.identity.Player;
import dev.parlor.ranking.boards.BoardTitles;
import dev.parlor.ranking.boards.Circles;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Works out, when it is asked, where a friend has beaten a player's best. So no run pays for the friends of its player. */
@Component
record BeatenBests(Contacts contacts, Circles circles, Catalog catalog, BoardTitles titles, Settings settings) {
    /** The title is the board's, in the request's language. */
    record Beaten(
            String game,
            String board,
            String title,
            boolean timed,
            Player player,
            long value,
            long ownValue,
            long at) {}

    /** One for each listed board of runs, by the best of those who have added the player back. Newest first. */
    List<Beaten> since(long since, String playerId) {
        Map<String, Long> friends = !settings.friends()
                ? Map.of()
                : contacts.of(playerId).stream()
                        .filter(Contact::isMutual)
                        .collect(Collectors.toMap(Contact::id, contact -> Math.max(since, contact.since())));
        if (friends.isEmpty()) {
            return List.of();
        }
        return catalog.games().stream()
                .flatMap(game -> game.boards().stream()
                        .filter(board -> board.kind() != Leaderboard.Kind.RATING)
                        .flatMap(board -> circles.overtake(board, playerId, friends).stream()
                                .map(best -> new Beaten(
                                        game.name(),
                                        board.name(),
                                        titles.of(board),
                                        board.kind().isTimed(),
                                        best.player(),
                                        best.value(),
                                        best.ownValue(),
                                        best.at()))))
                .sorted(Comparator.comparing(Beaten::at).reversed())
                .toList();
    }
}
