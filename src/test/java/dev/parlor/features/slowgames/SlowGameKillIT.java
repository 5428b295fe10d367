package dev.parlor.features.slowgames;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.JarSite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class SlowGameKillIT {
    @Test
    void aTurnAChallengeAndAFriendOutlastAKill() {
        try (var site = new JarSite()) {
            Guest ada = site.guest();
            Guest bo = site.guest();
            bo.befriend(ada);
            String room = ada.slowGameWith(bo, "1d");
            ada.place(room, 4);
            ada.challenge(bo);

            site.kill();
            site.start();

            assertThat(bo.notices()).containsExactlyInAnyOrder("challenged", "your-turn");
            assertThat(bo.get("/api/me/friends").json().at("/friends/0/id").asString())
                    .isEqualTo(ada.id());
            bo.place(room, 0);
            assertThat(ada.get("/api/me/turns").json().at("/games/0/yourTurn").asBoolean())
                    .isTrue();
        }
    }
}
