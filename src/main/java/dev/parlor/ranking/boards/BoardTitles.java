package dev.parlor.ranking.boards;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.texts.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.stereotype.Component;

/** Names a board in the language of the current request. The board of one level has that level's name too. */
@Component
public record BoardTitles(Catalog catalog, Texts texts, List<LeaderboardFamily> families) {
    public String of(Leaderboard board) {
        Locale locale = LocaleContextHolder.getLocale();
        String title = texts.getMessage(keyOf(board), new Object[] {board.member()}, locale);
        if (board.name().equals(board.family())) {
            return title;
        }
        String game = catalog.gameOf(board).orElseThrow().name();
        return Optional.ofNullable(texts.getMessage(game + ".level." + board.member(), null, null, locale))
                .or(() -> families.stream()
                        .flatMap(family -> family.subjectOf(board).stream())
                        .findFirst())
                .map(level -> texts.getMessage("page.board.of-level", new Object[] {title, level}, locale))
                .orElse(title);
    }

    /** The start of the keys of the board's texts. */
    String keyOf(Leaderboard board) {
        return catalog.gameOf(board).map(Game::name).orElse("page") + ".board." + board.family();
    }
}
