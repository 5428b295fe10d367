package dev.parlor.features.push;

import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.security.Caller;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
record PushController(
        PushSubscriptions subscriptions,
        PushPoster poster,
        PushKeys keys,
        GroupCommit commits,
        Limits limits,
        Settings settings) {
    /** The site's public key, in URL-safe Base64. There is none where the site does not push. */
    record Offer(Optional<String> key) {}

    /** As a browser's {@code PushSubscription.toJSON} gives it. */
    record Wanted(String endpoint, BrowserKeys keys) {}

    record BrowserKeys(String p256dh, String auth) {}

    private static final Pattern PUBLIC_KEY = Pattern.compile("[\\w-]{87}=?");
    private static final Pattern SECRET = Pattern.compile("[\\w-]{22}(==)?");

    @Operation("The site's key for Web Push")
    @GetMapping("/api/push")
    Offer offer(HttpServletRequest request) {
        return new Offer(siteUrl(request)
                .map(url -> Base64.getUrlEncoder()
                        .withoutPadding()
                        .encodeToString(keys.get().getApplicationServerKey())));
    }

    @Operation(value = "Subscribe this device to Web Push", body = Wanted.class)
    @PutMapping("/api/me/push")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void subscribe(Caller caller, HttpServletRequest request, Locale locale) throws IOException {
        String siteUrl = siteUrl(request)
                .orElseThrow(() -> new Problem(
                        HttpStatus.FORBIDDEN,
                        "push-off",
                        "this site has no HTTPS, or its host has turned Web Push off"));
        Wanted wanted = Bodies.read(request, Wanted.class);
        if (!poster.mayPostTo(wanted.endpoint)) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "unknown-push-service",
                    "endpoint must be an address of at most " + PushServices.LONGEST_ENDPOINT + " characters at one of "
                            + settings.pushServices());
        }
        var subscription = new PushSubscriptions.Subscription(
                caller.getName(),
                caller.tokenHash(),
                wanted.endpoint,
                wanted.keys.p256dh,
                wanted.keys.auth,
                locale.toLanguageTag(),
                siteUrl);
        // A page says so again at each visit, which mostly changes nothing.
        if (!subscriptions.has(subscription)) {
            Problem.unlessAllowed(limits, Rate.PUSH_CHANGES, caller.getName());
            checkKeys(subscription);
            commits.submit(() -> subscriptions.put(subscription)).join();
        }
    }

    @Operation("Unsubscribe this device")
    @DeleteMapping("/api/me/push")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unsubscribe(Caller caller) {
        commits.submit(() -> subscriptions.forgetDevice(caller.getName(), caller.tokenHash()))
                .join();
    }

    private void checkKeys(PushSubscriptions.Subscription subscription) {
        if (!PUBLIC_KEY.matcher(subscription.p256dh()).matches()
                || !SECRET.matcher(subscription.auth()).matches()
                || !poster.canEncryptFor(subscription)) {
            throw Problem.badRequest(
                    "keys.p256dh must be a P-256 public key and keys.auth 16 bytes, both in URL-safe Base64");
        }
    }

    private Optional<String> siteUrl(HttpServletRequest request) {
        String url = settings.publicUrl().isEmpty()
                ? request.getScheme() + "://" + request.getServerName()
                : settings.publicUrl();
        return Optional.of(url.toLowerCase(Locale.ROOT))
                .filter(address -> settings.push() && address.startsWith("https://"));
    }
}
