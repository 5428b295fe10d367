package dev.parlor.rooms.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Programs;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DocumentedBotTest {
    @Test
    void theProgramInTheDocsPlaysAWholeGameAsAMarkedBot(@TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("Bot.java"), Programs.documented("docs/bots.md", "java"));
        TestSite site = TestSite.shared();
        Process bot = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        source.toString(),
                        site.url(""))
                .redirectError(folder.resolve("errors").toFile())
                .start();
        try (Socket human = site.guest().connect()) {
            String link = bot.inputReader(UTF_8).readLine();
            assertThat(link).as(Files.readString(folder.resolve("errors"))).startsWith(site.url("/r/"));
            String room = link.substring(link.lastIndexOf('/') + 1);

            JsonNode state = human.join(room);
            assertThat(state.at("/players/0/bot").asBoolean(false)).isTrue();
            state = playOut(human, state);
            assertThat(state.at("/result/reason").asString()).isIn("line", "draw");
            assertThat(site.get("/api/rooms/" + room + "/results")
                            .json()
                            .get("unranked")
                            .asString())
                    .isEqualTo("bot");
            assertThat(bot.waitFor(Site.PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
            assertThat(bot.exitValue()).isZero();
        } finally {
            bot.destroyForcibly();
        }
    }

    @Test
    void theScriptInTheDocsIsFoundChallengedAndRematched(@TempDir Path folder) throws Exception {
        Path node = Programs.find(List.of("node")).orElseGet(() -> Programs.missing("Node.js on the PATH"));
        Path source = Files.writeString(folder.resolve("bot.mjs"), Programs.documented("docs/bots.md", "js"));
        TestSite site = TestSite.shared();
        Process bot = new ProcessBuilder(node.toString(), "--experimental-websocket", source.toString(), site.url(""))
                .redirectError(folder.resolve("errors").toFile())
                .start();
        Guest person = site.guest();
        try (Socket human = person.connect()) {
            String line = bot.inputReader(UTF_8).readLine();
            assertThat(line).as(Files.readString(folder.resolve("errors"))).contains("BOT_TOKEN=");
            String id = site.get("/api/me", "Authorization", "Bearer " + line.replaceFirst(".*=", ""))
                    .text("id");
            assertThat(person.get("/api/players?q=dice").json().findValuesAsString("id"))
                    .contains(id);

            human.create("gomoku", "friend", Map.of("opponent", id));
            human.event("challenge-declined");
            JsonNode end = playOut(human, human.create("tictactoe", "friend", Map.of("opponent", id)));
            assertThat(end.at("/players/1/bot").asBoolean(false)).isTrue();
            assertThat(end.at("/result/reason").asString()).isIn("line", "draw");

            human.play(end.get("room").asString(), "rematch");
            JsonNode again = playOut(
                    human, human.join(human.event("rematched").get("room").asString()));
            assertThat(again.at("/result/reason").asString()).isIn("line", "draw");
        } finally {
            bot.destroyForcibly();
        }
    }

    private static JsonNode playOut(Socket human, JsonNode start) {
        JsonNode state = start;
        String room = state.get("room").asString();
        while (state.get("result").isNull()) {
            if (state.get("status").asString().equals("playing")
                    && state.at("/view/turn").equals(state.get("seat"))) {
                human.play(room, Match.place(state.at("/view/board").asString().indexOf('.')));
            } else {
                int seen = state.get("version").asInt();
                human.take(message -> message.path("room").asString("").equals(room)
                        && message.path("version").asInt(0) > seen);
            }
            state = human.watch(room);
        }

        return state;
    }
}
