package dev.parlor.features.push;

import dev.parlor.platform.json.Json;
import dev.parlor.platform.pools.FairPool;
import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.texts.Texts;
import dev.parlor.platform.time.DeadlineOwner;
import dev.parlor.platform.time.Deadlines;
import dev.parlor.players.identity.Tokens;
import dev.parlor.players.notices.Notices;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/**
 * Pushes some kinds of notice. Each message is a deadline, stored with its notice. Firing it stores the next try before the post
 * begins, and an answer cancels that, so a message outlasts a kill, and one of several servers posts it.
 */
@Component
class PushQueue implements DeadlineOwner {
    /** What the service worker shows. A newer message with the same tag replaces the older, and the badge is the count of turns. */
    private record Message(String kind, String title, String body, String url, String tag, int badge) {}

    private static final Logger LOG = LoggerFactory.getLogger(PushQueue.class);
    private static final String YOUR_TURN = "your-turn";

    /** By kind. A turn waits a little, so that two who are both at the board are not pushed at every move. */
    private static final Map<String, Duration> DELAYS = Map.of(
            YOUR_TURN,
            Duration.ofSeconds(20),
            "time-low",
            Duration.ZERO,
            "challenged",
            Duration.ZERO,
            "accepted",
            Duration.ofSeconds(5));

    private static final List<Duration> RETRIES =
            List.of(Duration.ofMinutes(1), Duration.ofMinutes(10), Duration.ofHours(1));

    private final PushSubscriptions subscriptions;
    private final PushPoster poster;
    private final Notices notices;
    private final Deadlines deadlines;
    private final GroupCommit commits;
    private final Tokens tokens;
    private final Texts texts;
    private final Settings settings;
    private final Clock clock;
    private final FairPool pool;

    PushQueue(
            PushSubscriptions subscriptions,
            PushPoster poster,
            Notices notices,
            Deadlines deadlines,
            GroupCommit commits,
            Tokens tokens,
            Texts texts,
            Settings settings,
            Clock clock,
            Pools pools) {
        this.subscriptions = subscriptions;
        this.poster = poster;
        this.notices = notices;
        this.deadlines = deadlines;
        this.commits = commits;
        this.tokens = tokens;
        this.texts = texts;
        this.settings = settings;
        this.clock = clock;
        pool = pools.startFair(Pool.PUSH);
    }

    @EventListener
    void enqueue(Notices.Sent notice) {
        Duration delay = DELAYS.get(notice.kind());
        if (delay != null && settings.push()) {
            subscriptions
                    .idsOf(notice.playerId())
                    .forEach(id ->
                            deadlines.setAt(this, notice.id() + " " + id, "0", clock.millis() + delay.toMillis()));
        }
    }

    @Override
    public String name() {
        return "push";
    }

    /** The subject is a notice's id and a subscription's, and the detail is the number of tries so far. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The stored retry makes up for a post that fails.
    public void expire(String subject, String detail) {
        String[] ids = subject.split(" ", 2);
        JsonNode notice = notices.find(ids[0]).orElse(null);
        PushSubscriptions.Subscription to = subscriptions.find(ids[1]).orElse(null);
        if (notice == null || to == null || !settings.push()) {
            return;
        }
        int tries = Integer.parseInt(detail);
        if (tries < RETRIES.size()) {
            deadlines.setAt(
                    this,
                    subject,
                    String.valueOf(tries + 1),
                    clock.millis() + RETRIES.get(tries).toMillis());
        }
        commits.whenDurable(() -> pool.submit(to.playerId(), () -> post(notice, to))
                .thenAccept(result -> settle(subject, ids[1], result))
                .exceptionally(failure -> {
                    LOG.warn(
                            "A push failed: {}",
                            NestedExceptionUtils.getMostSpecificCause(failure).toString());
                    return null;
                }));
    }

    /** A device that has been signed out hears no more of its player. */
    private PushPoster.Result post(JsonNode notice, PushSubscriptions.Subscription to) {
        return tokens.playerOfHash(to.tokenHash()).isEmpty()
                ? PushPoster.Result.GONE
                : poster.post(to, Json.write(messageOf(notice, to)));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // If this is lost, the message is posted again and replaces itself.
    private void settle(String subject, String subscription, PushPoster.Result result) {
        if (result != PushPoster.Result.TRY_AGAIN) {
            commits.submit(() -> {
                deadlines.cancel(this, subject);
                if (result == PushPoster.Result.GONE) {
                    subscriptions.forget(subscription);
                }
            });
        }
    }

    private Message messageOf(JsonNode notice, PushSubscriptions.Subscription to) {
        Locale locale = Locale.forLanguageTag(to.locale());
        String kind = notice.get("kind").asString();
        String room = notice.get("room").asString();
        Object[] words = {
            notice.at("/player/name").asString(),
            texts.getMessage(notice.get("game").asString() + ".name", null, locale)
        };
        return new Message(
                kind,
                texts.getMessage("page.push.title." + kind, words, locale),
                texts.getMessage("page.push.body", words, locale),
                "/r/" + room,
                room,
                notices.subjects(to.playerId(), YOUR_TURN).size());
    }
}
