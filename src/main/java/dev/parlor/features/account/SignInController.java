package dev.parlor.features.account;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.features.account.Devices.GuestProgress;
import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.players.security.Caller;
import dev.parlor.players.security.Credentials;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** The ways in: a password, a recovery code or a link. */
@RestController
class SignInController {
    record WithPassword(String name, String password, Optional<GuestProgress> guestProgress) {}

    record WithRecoveryCode(
            String name, String recoveryCode, String newPassword, Optional<GuestProgress> guestProgress) {}

    record WithLink(String code, Optional<GuestProgress> guestProgress) {}

    record SignedIn(@JsonUnwrapped Player player, Optional<String> token, Optional<String> recoveryCode) {}

    private final Accounts accounts;
    private final Devices devices;
    private final SignInLinks links;
    private final Players players;
    private final Limits limits;
    private final Credentials credentials;

    SignInController(
            Accounts accounts,
            Devices devices,
            SignInLinks links,
            Players players,
            Limits limits,
            Credentials credentials) {
        this.credentials = credentials;
        this.accounts = accounts;
        this.devices = devices;
        this.links = links;
        this.players = players;
        this.limits = limits;
    }

    @Operation(value = "Sign in with a password", body = WithPassword.class)
    @PostMapping("/api/sign-in")
    SignedIn withPassword(@Nullable Caller caller, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        WithPassword asked = read(request, WithPassword.class);
        String id = accounts.named(asked.name()).id();
        String hash = accounts.checkPassword(id, asked.password());
        String token = devices.signIn(id, caller, asked.guestProgress(), () -> accounts.confirmPassword(id, hash));
        return new SignedIn(players.get(id), handOver(token, caller, request, response), Optional.empty());
    }

    /** Whoever knew the old password may be the reason, so every other device is signed out. */
    @Operation(value = "Sign in with a recovery code, and set a new password", body = WithRecoveryCode.class)
    @PostMapping("/api/sign-in/recovery")
    SignedIn withRecoveryCode(@Nullable Caller caller, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        WithRecoveryCode asked = read(request, WithRecoveryCode.class);
        String id = accounts.named(asked.name()).id();
        accounts.checkRecoveryCode(id, asked.recoveryCode());
        String hash = Secrets.hashOfNewPassword(asked.newPassword());
        var nextCode = new AtomicReference<String>();
        String token = devices.signIn(id, caller, asked.guestProgress(), () -> {
            players.lock(id);
            accounts.checkRecoveryCode(id, asked.recoveryCode());
            accounts.setPassword(id, hash);
            nextCode.set(accounts.replaceRecoveryCode(id));
            devices.signOut(id, any -> true);
        });
        return new SignedIn(
                players.get(id), handOver(token, caller, request, response), Optional.ofNullable(nextCode.get()));
    }

    @Operation(value = "Sign in with a link's secret", body = WithLink.class)
    @PostMapping("/api/sign-in/link")
    SignedIn withLink(@Nullable Caller caller, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        WithLink asked = read(request, WithLink.class);
        String id = links.playerOf(asked.code());
        String token = devices.signIn(id, caller, asked.guestProgress(), () -> links.spend(asked.code()));
        return new SignedIn(players.get(id), handOver(token, caller, request, response), Optional.empty());
    }

    @Operation(value = "Whose sign-in link this is", body = WithLink.class)
    @PostMapping("/api/sign-in/link/preview")
    Player preview(HttpServletRequest request) throws IOException {
        return players.get(links.playerOf(read(request, WithLink.class).code()));
    }

    private <T extends Record> T read(HttpServletRequest request, Class<T> type) throws IOException {
        Problem.unlessAllowed(limits, Rate.SIGN_INS, request.getRemoteAddr());
        return Bodies.read(request, type);
    }

    /** Only a request that came with a cookie, and so has shown its CSRF token, gets a cookie. No script sees that token. */
    private Optional<String> handOver(
            String token, @Nullable Caller caller, HttpServletRequest request, HttpServletResponse response) {
        if (caller == null || !caller.byCookie()) {
            return Optional.of(token);
        }
        credentials.setCookie(token, request, response);
        return Optional.empty();
    }
}
