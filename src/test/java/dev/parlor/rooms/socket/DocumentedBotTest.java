package dev.parlor.rooms.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DocumentedBotTest {
    @Test
    void theProgramInTheDocsPlaysAWholeGameAsAMarkedBot(@TempDir Path folder) throws Exception {
        String docs = Files.readString(Path.of("docs/api.md"));
        Path source = Files.writeString(folder.resolve("Bot.java"), docs.split("```java\n|```", -1)[1]);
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
            while (state.get("result").isNull()) {
                if (state.at("/view/turn").asInt() == 1) {
                    human.play(
                            room, Match.place(state.at("/view/board").asString().indexOf('.')));
                } else {
                    int seen = state.get("version").asInt();
                    human.take(message -> message.path("version").asInt(0) > seen);
                }
                state = human.watch(room);
            }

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
}
