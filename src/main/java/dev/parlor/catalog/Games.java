package dev.parlor.catalog;

import dev.parlor.engine.Game;
import dev.parlor.games.slingshot.Slingshot;
import dev.parlor.games.tictactoe.TicTacToe;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Registers the games, one line each, in the order of the home page. */
@Configuration(proxyBeanMethods = false)
class Games {
    @Bean
    Catalog catalog() {
        return new Catalog(new Game<?>[] {
            new TicTacToe(), new Slingshot(new ClasspathLevelFiles()),
        });
    }
}
