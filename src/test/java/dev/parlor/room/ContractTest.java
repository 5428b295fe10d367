package dev.parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.catalog.Catalog;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Duels;
import dev.parlor.engine.Finished;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Outcome;
import dev.parlor.engine.Progress;
import dev.parlor.engine.Ranking;
import dev.parlor.engine.Reason;
import dev.parlor.engine.Resumed;
import dev.parlor.engine.Seed;
import dev.parlor.engine.Viewer;
import dev.parlor.json.BadJsonException;
import dev.parlor.json.Json;
import dev.parlor.json.Shape;
import dev.parlor.support.TestSite;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every registered game owes its rooms, in each mode that needs no options. */
class ContractTest {
    private static final Seed SEED = new Seed(0x1234_5678_9abc_def0L, 0x0fed_cba9_8765_4321L);

    static List<Game<?>> games() {
        return TestSite.shared().bean(Catalog.class).games();
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyBoardLinksToAModeOfTheGame(Game<?> game) {
        assertThat(game.boards())
                .isNotEmpty()
                .allSatisfy(board -> assertThat(game.modes())
                        .extracting(Mode::name)
                        .contains(board.countingMode().split("\\?", -1)[0]));
        assertThat(game.computer().isPresent()).isEqualTo(game.modes().contains(Duels.COMPUTER));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aRoomIsItsStoredEventsAndKeepsItsSeed(Game<?> game) {
        long opened = game.modes().stream()
                .filter(mode -> keepsContract(Rulebook.of(game).forMode(mode.name()), mode))
                .count();

        assertThat(opened).isPositive();
    }

    /** False if the mode cannot be opened without options, or without a hook's help. */
    private static <S> boolean keepsContract(Rulebook<S> book, Mode mode) {
        Game<S> game = book.game();
        Opening opening;
        try {
            Record options = Shape.read(Json.parseObject("{\"level\":1}"), mode.optionsType(), "options");
            opening = new Opening(mode, options, Progress.NONE, new Context(1_000_000, SEED));
        } catch (BadJsonException needsOptions) {
            return false;
        }
        if (mode.name().equals("daily") || !(game.open(opening) instanceof Decision.Accepted accepted)) {
            return false;
        }
        String stored = Json.write(accepted.events());
        assertThat(Json.write(((Decision.Accepted) game.open(opening)).events()))
                .as("the same seed again")
                .isEqualTo(stored);
        S state = game.start(book.events().readStored(stored));

        for (Viewer viewer : List.of(new Viewer(0), Viewer.SPECTATOR, Viewer.HINDSIGHT)) {
            assertThat(stored + Json.write(game.view(state, viewer)))
                    .endsWith(Json.write(game.view(game.start(accepted.events()), viewer)))
                    .doesNotContain(String.valueOf(SEED.key0()), String.valueOf(SEED.key1()));
        }
        assertThat(game.outcome(state)).isEmpty();
        assertThat(game.deadline(game.evolve(state, new Resumed(5_000))).orElse(5_000) - 5_000)
                .isEqualTo(game.deadline(state).orElse(0));
        Outcome calledOff = game.outcomeOfLeaving(state, 0, Reason.ABORTED);
        assertThat(game.ranking(game.evolve(state, new Finished(calledOff)), mode, calledOff))
                .isInstanceOf(Ranking.Unranked.class);
        return true;
    }
}
