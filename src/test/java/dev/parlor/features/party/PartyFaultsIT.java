package dev.parlor.features.party;

import static dev.parlor.support.Gathering.awaitValue;
import static dev.parlor.support.Gathering.column;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Gathering;
import dev.parlor.support.Guest;
import dev.parlor.support.JarSite;
import dev.parlor.support.Match;
import dev.parlor.support.Postgres;
import dev.parlor.support.RedisServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("long")
class PartyFaultsIT {
    @Test
    void aKillInAnyPhaseLosesNoPointPairsNobodyTwiceAndCostsNoTime() {
        try (var site = new JarSite()) {
            var party = Gathering.of(site, 60);
            party.begin("arena", "tictactoe", Map.of("clock", "10+0"), 600);
            killAndStart(site, party);

            // In the middle of the first pairing, which takes two commits.
            party.awaitPhase("play");
            killAndStart(site, party);
            List<JsonNode> first = awaitValue(party::games, games -> games.size() >= 30);
            assertThat(first).hasSize(30);
            first.subList(0, 4).forEach(game -> party.place(game, Match.xWins()));
            killAndStart(site, party);
            party.host().post(party.path("/rounds/1/end"));
            killAndStart(site, party);

            assertIsSound(party, party.stop(), first.subList(0, 4));
            party.host().post(party.path("/programme"));
            party.stop();
            killAndStart(site, party);
            assertThat(awaitValue(party::round, round -> round.get("number").asInt() == 3)
                            .get("format")
                            .asString())
                    .isEqualTo("arena");
        }
    }

    @Test
    void twoServersConductOnePartyAndEitherGoesOnAlone() {
        try (var redis = new RedisServer()) {
            var settings = new ArrayList<>(
                    Postgres.settings(Postgres.shared().port, Postgres.shared().newDatabase()));
            settings.addAll(redis.settings());
            try (var doomed = new JarSite(settings.toArray(String[]::new));
                    var survivor = new JarSite(settings.toArray(String[]::new))) {
                var here = Gathering.of(doomed, 0);
                List<Guest> guests = IntStream.range(0, 30)
                        .mapToObj(index -> (index % 2 == 0 ? doomed : survivor).guest())
                        .toList();
                guests.parallelStream()
                        .forEach(guest -> assertThat(
                                        guest.post(here.path("/members")).status())
                                .isEqualTo(200));
                here.members().addAll(guests);
                Gathering there = here.at(survivor);
                here.begin("arena", "tictactoe", Map.of("clock", "10+0"), 600);
                List<JsonNode> first = awaitValue(there::games, games -> games.size() >= 15);

                for (JsonNode game : first.subList(0, 3)) {
                    here.at(doomed).place(game, Match.xWins());
                    assertThat(column(there.round(), "value"))
                            .containsEntry(game.at("/players/0/id").asString(), 2L);
                }
                doomed.kill();
                first.subList(3, 6).forEach(game -> there.place(game, Match.xWins()));
                awaitValue(there::games, games -> games.size() >= 20);

                assertIsSound(there, there.stop(), first.subList(0, 6));
            }
        }
    }

    private static void killAndStart(JarSite site, Gathering party) {
        JsonNode before = party.round();
        site.kill();
        long killedAt = System.currentTimeMillis();
        site.start();
        long downMs = System.currentTimeMillis() - killedAt;
        JsonNode after = party.round();
        if (after.get("phase").equals(before.get("phase"))) {
            assertThat(after.get("until").asLong() - before.get("until").asLong())
                    .isGreaterThan(downMs / 2);
        }
    }

    private static void assertIsSound(Gathering party, JsonNode round, List<JsonNode> won) {
        List<JsonNode> games = party.games();
        won.forEach(game -> assertThat(
                        column(round, "value").get(game.at("/players/0/id").asString()))
                .isGreaterThanOrEqualTo(2));
        long wins =
                games.stream().filter(game -> game.at("/result/winner").isInt()).count();
        assertThat(round.findValues("wins").stream().mapToLong(JsonNode::asLong).sum())
                .isEqualTo(wins);
        for (Guest member : party.members()) {
            List<String> rooms = games.stream()
                    .filter(game -> game.findValuesAsString("id").contains(member.id()))
                    .map(game -> game.get("room").asString())
                    .toList();
            List<JsonNode> stored = member.get("/api/me/export.json")
                    .json()
                    .get("rooms")
                    .valueStream()
                    .toList();
            assertThat(stored).extracting(room -> room.get("room").asString()).isEqualTo(rooms);
            for (int next = 1; next < stored.size(); next++) {
                assertThat(stored.get(next).get("createdAt").asLong())
                        .isGreaterThanOrEqualTo(
                                stored.get(next - 1).get("finishedAt").asLong());
            }
        }
    }
}
