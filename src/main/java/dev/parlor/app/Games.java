package dev.parlor.app;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.engine.LevelFiles;
import dev.parlor.games.marks.gomoku.Gomoku;
import dev.parlor.games.marks.tictactoe.TicTacToe;
import dev.parlor.games.marks.ultimate.Ultimate;
import dev.parlor.games.marks.vanishing.Vanishing;
import dev.parlor.games.match3.Match3;
import dev.parlor.games.sliding.Sliding;
import dev.parlor.games.slingshot.Slingshot;
import dev.parlor.platform.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Registers the games, one line each, in the order of the home page. */
@Configuration(proxyBeanMethods = false)
class Games {
    @Bean
    LevelFiles levelFiles() {
        return new ClasspathLevelFiles();
    }

    @Bean
    Catalog catalog(Settings settings, LevelFiles levels) {
        List<Game> games = new ArrayList<>();
        games.add(new TicTacToe());
        games.add(new Ultimate());
        games.add(new Gomoku());
        games.add(new Vanishing());
        games.add(new Match3(levels));
        games.add(new Sliding());
        games.add(new Slingshot(levels));
        return new Catalog(games, settings.disabledGames());
    }
}
