package dev.parlor.features.ghosts;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.progress.ProgressStore;
import dev.parlor.support.Guest;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class GhostsTest {
    private final TestSite site = TestSite.shared();
    private final Guest owner = site.guest("Ada");
    private final Guest racer = site.guest();
    private final Socket owners = owner.connect();
    private final Socket racers = racer.connect();

    @AfterEach
    void leave() {
        owners.close();
        racers.close();
    }

    @Test
    void theSameMovesGiveTheSameRunWhichRanksNowhereAndChangesNoProgress() {
        JsonNode run = Solo.followHints(
                owners,
                owners.create("match3", "adventure", Map.of("level", 1))
                        .get("room")
                        .asString());
        JsonNode progress = racer.get("/api/me/progress/match3").json();
        String race = race("match3", run).get("room").asString();
        JsonNode end = Solo.followHints(racers, race);

        assertThat(end.at("/view/gems")).isEqualTo(run.at("/view/gems"));
        assertThat(end.get("result")).isEqualTo(run.get("result"));
        assertThat(end.at("/view/boosters")).isEmpty();
        assertThat(racer.get("/api/rooms/" + race + "/results").text("unranked"))
                .isEqualTo("ghost");
        assertThat(racer.get("/api/me/progress/match3").json()).isEqualTo(progress);
        assertThat(racer.ownRow("overall", "all")).isEmpty();
        assertThat(owner.notices()).as("a tie beats nothing").isEmpty();
    }

    @Test
    void clocksStartAfreshAlsoInAGhostOfAGhostAndAfterARestart() {
        String timed = owners.open("match3", "timed");
        site.skip(Duration.ofMinutes(6));
        JsonNode first = race("match3", owners.watch(timed));
        site.skip(Duration.ofMinutes(6));
        JsonNode second = race("match3", racers.watch(first.get("room").asString()));
        site.skip(Duration.ofMinutes(1));
        JsonNode third =
                racers.watch(Socket.eventIn(racers.play(second.get("room").asString(), "restart"), "rematched")
                        .get("room")
                        .asString());

        for (JsonNode opened : List.of(first, second, third)) {
            assertThat(opened.at("/view/endsAt").asLong()
                            - opened.get("idleSince").asLong())
                    .isBetween(300_000L, 303_000L);
            assertThat(opened.at("/view/gems")).isEqualTo(first.at("/view/gems"));
        }
    }

    @Test
    void theOwnerHearsOnceForEachWhoBeatsTheRunWithoutHelp() {
        JsonNode run = slowSolve();
        JsonNode helped = race("sliding", run);
        racers.play(helped.get("room").asString(), Map.of("type", "take-help", "help", "solution"));
        solve(racers, helped);
        solve(owners, owners.create("sliding", "ghost", Map.of("room", run.get("room"))));
        assertThat(owner.notices()).isEmpty();

        JsonNode race = race("sliding", run);
        solve(racers, race);
        solve(racers, race("sliding", run));
        JsonNode notice = owners.notice("ghost-beaten");
        assertThat(notice.get("room")).isEqualTo(race.get("room"));
        assertThat(notice.at("/player/id").asString()).isEqualTo(racer.id());
        assertThat(owner.notices()).containsExactly("ghost-beaten");

        String seen = "/api/me/beaten-ghosts/" + race.get("room").asString();
        racer.send("DELETE", seen, "");
        assertThat(owner.notices()).hasSize(1);
        assertThat(owner.send("DELETE", seen, "").status()).isEqualTo(204);
        assertThat(owner.notices()).isEmpty();
    }

    @Test
    void aBlockedPlayerIsNotAnnounced() {
        owner.block(racer);
        solve(racers, race("sliding", slowSolve()));

        assertThat(owner.notices()).isEmpty();
    }

    @Test
    void itsLinkHasAPreviewAndOpensNoRoom() {
        String page = site.get(
                        "/play/sliding/ghost?room=" + slowSolve().get("room").asString())
                .body();

        assertThat(page).containsPattern("og:title\" content=\"Can you beat Ada\\? 1:0\\d");
        assertThat(site.get("/play/sliding/ghost?room=nothing").status()).isEqualTo(404);
    }

    @Test
    void whatIsNoFinishedRunOfThatGameIsRefusedWithItsCause() {
        assertThat(causeOf(racers.create("sliding", "ghost", Map.of("room", "no\0thing"))))
                .isEqualTo("not-found no-ghost");
        assertThat(causeOf(race("sliding", owners.create("sliding", "practice", Map.of()))))
                .isEqualTo("bad-request run-unfinished");
        assertThat(causeOf(race("match3", slowSolve()))).isEqualTo("bad-request not-a-run");
        assertThat(causeOf(race("sliding", owners.create("sliding", "race", Map.of()))))
                .isEqualTo("bad-request not-a-run");
        assertThat(verdict(racers.create("sliding", "ghost", Map.of()))).isEqualTo("bad-request");
    }

    @Test
    void todaysDailyStaysClosedToItsOwnPlayerTooUntilTomorrow() {
        JsonNode daily = owners.create("sliding", "daily", Map.of());
        solve(owners, daily);

        assertThat(causeOf(race("sliding", daily))).isEqualTo("locked deal-closed");
        assertThat(verdict(owners.create("sliding", "ghost", Map.of("room", daily.get("room")))))
                .isEqualTo("locked");
        site.skip(Duration.ofDays(1));
        assertThat(race("sliding", daily).at("/view/tiles")).isEqualTo(daily.at("/view/tiles"));
    }

    @ParameterizedTest
    @CsvSource({"match3, adventure", "slingshot, campaign"})
    void aLockedLevelStaysLocked(String game, String mode) {
        site.bean(GroupCommit.class)
                .submit(() -> site.bean(ProgressStore.class)
                        .apply(owner.id(), game, List.of(new ProgressChange.Raise(Progress.starsCounter(1), 1))))
                .join();
        JsonNode run = owners.create(game, mode, Map.of("level", 2));
        owners.play(run.get("room").asString(), "resign");

        assertThat(verdict(race(game, run))).isEqualTo("locked");
        assertThat(verdict(owners.create(game, "ghost", Map.of("room", run.get("room")))))
                .isEqualTo("snapshot");
    }

    @Test
    void aHiddenLevelStaysHidden() {
        JsonNode run = owners.create("slingshot", "community", Map.of("level", "house4"));
        owners.play(run.get("room").asString(), "resign");
        JsonNode race = race("slingshot", run);
        racers.play(race.get("room").asString(), "resign");
        setHidden(true);
        try {
            assertThat(List.of(race("slingshot", run), race("slingshot", race)))
                    .extracting(GhostsTest::causeOf)
                    .containsOnly("not-found no-ghost");
        } finally {
            setHidden(false);
        }
    }

    private void setHidden(boolean hidden) {
        site.bean(GroupCommit.class)
                .submit(() -> site.bean(JdbcTemplate.class)
                        .update("UPDATE published_level SET hidden = ? WHERE id = 'house4'", hidden))
                .join();
    }

    /** It takes over a minute, since the clock starts by itself. */
    private JsonNode slowSolve() {
        JsonNode opened = owners.create("sliding", "ranked", Map.of("rows", 3));
        site.skip(Duration.ofSeconds(72));
        solve(owners, opened);
        return opened;
    }

    private void solve(Socket socket, JsonNode opened) {
        Solo.solve(site, socket, opened.get("room").asString(), opened.get("view"));
    }

    private JsonNode race(String game, JsonNode run) {
        return racers.create(game, "ghost", Map.of("room", run.get("room")));
    }

    private static String causeOf(JsonNode refusal) {
        return verdict(refusal) + " " + refusal.at("/arguments/0").asString("");
    }
}
