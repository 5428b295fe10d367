package dev.parlor.features.push;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.platform.json.Json;
import dev.parlor.platform.time.Deadlines;
import dev.parlor.support.Guest;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("long")
class PushTest {
    private static StandInService service;
    private static TestSite site;

    private final Guest ada = site.guest("Ada");
    private final Guest bo = site.guest();
    private final String device = "/" + bo.id();

    @BeforeAll
    static void start() throws Exception {
        service = new StandInService();
        site = new TestSite(
                null, "--parlor.public-url=https://parlor.test", "--parlor.push-services=" + service.origin());
    }

    @AfterAll
    static void stop() {
        site.close();
        service.close();
    }

    @Test
    void aChallengeATurnAndALowClockArriveSignedAndEncrypted() {
        subscribe("zh-CN");

        String room =
                ada.challenge(bo, "clock", "1d", "side", "second").get("room").asString();
        StandInService.Push first = awaitPush(1);
        assertThat(Stream.of("title", "body", "url")
                        .map(field -> first.message().get(field).asString()))
                .containsExactly("有人向你挑战", "Ada · 井字棋", "/r/" + room);
        assertThat(first.senderKey()).isEqualTo(site.get("/api/push").text("key"));
        assertThat(first.claims().get("sub").asString()).isEqualTo("https://parlor.test");
        assertThat(service.origin()).startsWith(first.claims().get("aud").asString());

        awaitNothingQueued();
        bo.once(socket -> socket.join(room));
        site.skip(Duration.ofMinutes(1));
        assertThat(Stream.of("kind", "badge").map(awaitPush(2).message()::get).map(JsonNode::asString))
                .containsExactly("your-turn", "1");

        awaitNothingQueued();
        site.skip(Duration.ofHours(22));
        assertThat(awaitPush(3).message().get("kind").asString()).isEqualTo("time-low");
    }

    @Test
    void aTurnThatIsTakenAtOnceIsNotPushed() {
        String room = ada.slowGameWith(bo, "7d");
        subscribe("en");
        ada.place(room, 4);
        bo.place(room, 0);

        site.skip(Duration.ofMinutes(1));
        awaitNothingQueued();
        assertThat(service.received(device)).isEmpty();
    }

    @Test
    void aMessageThatFailedIsPostedAgainAfterARestartWithTheSameKey() {
        subscribe("en");
        service.statuses.put(device, 503);
        ada.challenge(bo);
        String key = awaitPush(1).senderKey();

        site.close();
        service.statuses.remove(device);
        site.skip(Duration.ofMinutes(2));
        site.start();

        assertThat(awaitPush(2).senderKey()).isEqualTo(key);
        awaitNothingQueued();
    }

    @Test
    void aDeadSubscriptionIsForgotten() {
        subscribe("en");
        service.statuses.put(device, 410);
        assertThat(subscriptions()).hasSize(1);

        ada.challenge(bo);

        await().atMost(Site.PATIENCE).until(() -> subscriptions().isEmpty());
        assertThat(service.received(device)).hasSize(1);
    }

    @Test
    void aDeviceThatIsSignedOutHearsNoMore() {
        subscribe("en");
        bo.post("/api/me/sign-out");

        ada.challenge(bo);

        await().atMost(Site.PATIENCE).until(() -> subscriptions().isEmpty());
        assertThat(service.received(device)).isEmpty();
    }

    @Test
    void aSubscriptionIsKeptOnceExportedAndEndsOnRequestOrWithItsPlayer() {
        subscribe("en");
        subscribe("en");
        assertThat(bo.get("/api/me/export.json").json().findValuesAsString("endpoint"))
                .containsExactly(service.origin() + device);

        bo.send("DELETE", "/api/me/push", "");
        assertThat(subscriptions()).isEmpty();

        subscribe("en");
        bo.send("DELETE", "/api/me", "");
        assertThat(subscriptions()).isEmpty();
    }

    @Test
    void aServiceThatIsNotListedAndKeysThatAreNoneAreRefused() throws Exception {
        try (var unlisted = new StandInService()) {
            assertThat(bo.send("PUT", "/api/me/push", Json.write(unlisted.subscription(device)))
                            .text("code"))
                    .isEqualTo("unknown-push-service");
        }
        for (String key : List.of("short", "B" + "A".repeat(86))) {
            String body = Site.body(
                    "endpoint", service.origin() + device, "keys", Map.of("p256dh", key, "auth", "A".repeat(22)));
            assertThat(bo.send("PUT", "/api/me/push", body).text("detail")).startsWith("keys.p256dh must be");
        }
    }

    @Test
    void aSiteWithoutHttpsOffersNone() {
        assertThat(TestSite.shared().get("/api/push").body()).isEqualTo("{}");
    }

    private void subscribe(String language) {
        assertThat(site.send(
                                "PUT",
                                "/api/me/push",
                                Json.write(service.subscription(device)),
                                "Authorization",
                                "Bearer " + bo.token(),
                                "Accept-Language",
                                language)
                        .status())
                .isEqualTo(204);
    }

    private StandInService.Push awaitPush(int number) {
        await().atMost(Site.PATIENCE).until(() -> service.received(device).size() >= number);
        return service.received(device).get(number - 1);
    }

    private void awaitNothingQueued() {
        await().atMost(Site.PATIENCE)
                .until(() -> site.bean(Deadlines.class).of(site.bean(PushQueue.class)).stream()
                        .noneMatch(queued -> subscriptions().stream().anyMatch(queued.subject()::endsWith)));
    }

    private List<String> subscriptions() {
        return site.bean(PushSubscriptions.class).idsOf(bo.id());
    }
}
