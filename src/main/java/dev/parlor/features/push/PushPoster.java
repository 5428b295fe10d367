package dev.parlor.features.push;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.interaso.webpush.WebPush;
import dev.parlor.platform.settings.Settings;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Encrypts one message and posts it. It waits for the answer, so it is for the push pool alone. */
@Component
class PushPoster {
    enum Result {
        /** Taken, or refused in a way that another try would not change. */
        DONE,
        /** The subscription is no more. */
        GONE,
        TRY_AGAIN
    }

    private static final Logger LOG = LoggerFactory.getLogger(PushPoster.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    /** How long the service keeps a message for a device that is off. */
    private static final int KEPT_SECONDS = 24 * 60 * 60;

    /** Made when it is first needed, since it brings threads of its own. It follows no redirect. */
    private final Supplier<HttpClient> http = SingletonSupplier.of(
            () -> HttpClient.newBuilder().connectTimeout(TIMEOUT).build());

    private final PushKeys keys;
    private final PushServices services;

    PushPoster(PushKeys keys, Settings settings) {
        this.keys = keys;
        services = new PushServices(settings.pushServices());
    }

    boolean mayPostTo(String endpoint) {
        return services.allow(endpoint);
    }

    /** Only encrypting shows whether a key is a point of the curve. */
    boolean canEncryptFor(PushSubscriptions.Subscription to) {
        WebPush sender = senderFor(to);
        try {
            return encrypt(sender, to, "").length > 0;
        } catch (Exception e) {
            // The library is Kotlin's, and throws checked exceptions that it does not declare.
            return false;
        }
    }

    private WebPush senderFor(PushSubscriptions.Subscription to) {
        return new WebPush(to.siteUrl(), keys.get());
    }

    private static byte[] encrypt(WebPush sender, PushSubscriptions.Subscription to, String message) {
        Base64.Decoder base64 = Base64.getUrlDecoder();
        return sender.getBody(message.getBytes(UTF_8), base64.decode(to.p256dh()), base64.decode(to.auth()));
    }

    Result post(PushSubscriptions.Subscription to, String message) {
        // The host may have changed the list since the browser subscribed.
        if (!mayPostTo(to.endpoint())) {
            return Result.GONE;
        }
        URI endpoint = URI.create(to.endpoint());
        WebPush sender = senderFor(to);
        var request = HttpRequest.newBuilder(endpoint)
                .timeout(TIMEOUT)
                .POST(HttpRequest.BodyPublishers.ofByteArray(encrypt(sender, to, message)));
        sender.getHeaders(to.endpoint(), KEPT_SECONDS, null, WebPush.Urgency.Normal)
                .forEach(request::header);
        try {
            // As a stream that is closed unread, since the timeout covers only the headers.
            var answer = http.get().send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
            answer.body().close();
            return resultOf(answer.statusCode(), endpoint);
        } catch (IOException e) {
            LOG.debug("The push service {} was not reached", endpoint.getHost(), e);
            return Result.TRY_AGAIN;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Result.TRY_AGAIN;
        }
    }

    private static Result resultOf(int status, URI endpoint) {
        if (status == HttpStatus.NOT_FOUND.value() || status == HttpStatus.GONE.value()) {
            return Result.GONE;
        } else if (status == HttpStatus.TOO_MANY_REQUESTS.value()
                || status >= HttpStatus.INTERNAL_SERVER_ERROR.value()) {
            return Result.TRY_AGAIN;
        } else if (status >= HttpStatus.MULTIPLE_CHOICES.value()) {
            LOG.warn("The push service {} refused a message with {}", endpoint.getHost(), status);
        }
        return Result.DONE;
    }
}
