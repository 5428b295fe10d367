package dev.parlor.games.slingshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.ClasspathLevelFiles;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.LevelLimits;
import dev.parlor.games.slingshot.physics.Scene;
import dev.parlor.games.slingshot.physics.Settling;
import dev.parlor.games.slingshot.physics.Shot;
import dev.parlor.support.Guest;
import dev.parlor.support.TestSite;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class HouseLevelsTest {
    static List<Level> levels() {
        return new ClasspathLevelFiles().read("slingshot-house", Level.class, LevelLimits::check);
    }

    @ParameterizedTest
    @MethodSource("levels")
    void eachStandsStillAndCanBeWon(Level level) {
        Scene scene = Settling.of(level);
        assertThat(scene.pigs()).hasSameSizeAs(level.pigs());

        var random = new SplittableRandom(1);
        for (int birds = level.birds().size(); birds > 0 && !scene.pigs().isEmpty(); birds--) {
            Scene before = scene;
            int birdsLeft = birds;
            scene = Stream.generate(() -> Shot.play(
                                    level,
                                    before,
                                    birdsLeft,
                                    ShotPlanner.somewhereUseful(level, before, Shot.nextBird(level, birdsLeft), random))
                            .scene())
                    .limit(8)
                    .min(Comparator.comparingDouble(ShotPlanner::healthOfPigs))
                    .orElseThrow();
        }
        assertThat(scene.pigs()).isEmpty();
    }

    @Test
    void theyArePublishedAsTheHousesAndNobodyCanChangeThem() {
        Guest guest = TestSite.shared().guest();
        JsonNode listing = guest.get("/api/slingshot/levels/house1").json();

        assertThat(listing.get("house").asBoolean()).isTrue();
        assertThat(listing.get("name").asString()).isEqualTo("House of Cards");
        assertThat(guest.send("PATCH", "/api/slingshot/levels/house1", "{\"listed\":false}")
                        .status())
                .isEqualTo(403);
    }
}
