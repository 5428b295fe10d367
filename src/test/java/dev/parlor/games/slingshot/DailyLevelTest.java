package dev.parlor.games.slingshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.chance.Seed;
import dev.parlor.games.slingshot.level.LevelLimits;
import dev.parlor.platform.json.Json;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DailyLevelTest {
    @Test
    void eachDrawAsStoredIsWonByItsProofWithABirdToSpare() {
        var setter = new DailyLevel(Stage.CAMPAIGN);
        List<DailyLevel.Deal> deals = IntStream.range(0, 4)
                .mapToObj(
                        day -> Json.MAPPER.readValue(Json.write(setter.draw(new Seed(day, 7))), DailyLevel.Deal.class))
                .toList();
        assertThat(deals).extracting(deal -> deal.level().birds()).doesNotHaveDuplicates();
        for (DailyLevel.Deal deal : deals) {
            var stage = new Stage(LevelLimits.check(deal.level()));
            for (List<Double> pull : deal.proof()) {
                stage.launch(pull.get(0), pull.get(1));
                if (stage.attempt.airborne().isPresent()) {
                    stage.waitForDeadline();
                }
            }
            assertThat(deal.level().wind()).isNotZero();
            assertThat(stage.attempt.stars()).contains(3);
            assertThat(stage.attempt.birdsLeft()).isPositive();
        }
    }
}
