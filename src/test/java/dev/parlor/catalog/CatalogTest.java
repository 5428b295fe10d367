package dev.parlor.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Game;
import dev.parlor.engine.Refusal;
import dev.parlor.games.sliding.Sliding;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CatalogTest {
    @Test
    void aGameThatIsTurnedOffOpensNoRaceOrDailyChallengeEither() {
        Game<?> off = new Catalog(List.of(new Sliding()), Set.of("sliding"))
                .allGames()
                .get(0);
        assertThat(off.modes().stream().flatMap(mode -> off.otherRulesFor(mode).stream()))
                .hasSize(2)
                .allSatisfy(
                        rules -> assertThat(((Refusal) rules.open(null)).code()).isEqualTo(Refusal.Code.LOCKED));
    }
}
