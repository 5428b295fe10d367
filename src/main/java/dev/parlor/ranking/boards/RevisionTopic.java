package dev.parlor.ranking.boards;

import dev.parlor.engine.Catalog;
import dev.parlor.players.notices.Topic;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** {@code leaderboard:<board>:<period>} changes whenever that board does, and the bare name whenever any listed one does. */
@Component
record RevisionTopic(Leaderboards leaderboards, Catalog catalog) implements Topic {
    record Revision(String revision) {}

    @Override
    public String name() {
        return "leaderboard";
    }

    @Override
    public Revision read(String argument) {
        if (argument.isEmpty()) {
            return new Revision(catalog.games().stream()
                    .flatMap(game -> game.boards().stream())
                    .map(board -> leaderboards.revision(board, Period.ALL))
                    .collect(Collectors.joining(" ")));
        }
        String[] parts = argument.split(":", 2);
        return new Revision(leaderboards.revision(
                leaderboards.board(parts[0]), parts.length > 1 ? Period.named(parts[1]) : Period.ALL));
    }
}
