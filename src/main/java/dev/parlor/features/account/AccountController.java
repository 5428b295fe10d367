package dev.parlor.features.account;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.security.Caller;
import dev.parlor.site.links.Links;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What players do with their own account. */
@RestController
class AccountController {
    record Opening(String name, String password) {}

    record PasswordChange(String password, String newPassword) {}

    record Confirmation(Optional<String> password) {}

    record SignOut(Optional<Boolean> everywhere) {}

    record RecoveryCode(String recoveryCode) {}

    record SignInLink(@JsonUnwrapped Links.Link link, long expiresAt) {}

    private static final Duration LINK_LIFE = Duration.ofMinutes(15);

    private final Accounts accounts;
    private final Devices devices;
    private final PlayerDeletion deletion;
    private final Links links;
    private final GroupCommit commits;
    private final Limits limits;

    AccountController(
            Accounts accounts,
            Devices devices,
            PlayerDeletion deletion,
            Links links,
            GroupCommit commits,
            Limits limits) {
        this.accounts = accounts;
        this.devices = devices;
        this.deletion = deletion;
        this.links = links;
        this.commits = commits;
        this.limits = limits;
    }

    @Operation(value = "Make the guest an account", body = Opening.class)
    @PostMapping("/api/me/account")
    @ResponseStatus(HttpStatus.CREATED)
    Accounts.Opened open(Caller caller, HttpServletRequest request) throws IOException {
        Problem.unlessAllowed(limits, Rate.SIGN_INS, request.getRemoteAddr());
        Opening asked = Bodies.read(request, Opening.class);
        return accounts.open(caller.getName(), asked.name(), asked.password());
    }

    @Operation(value = "Change the password", body = PasswordChange.class)
    @PostMapping("/api/me/password")
    Map<String, Object> changePassword(Caller caller, HttpServletRequest request) throws IOException {
        PasswordChange asked = Bodies.read(request, PasswordChange.class);
        String id = caller.getName();
        String oldHash = accounts.checkPassword(id, asked.password());
        String newHash = Secrets.hashOfNewPassword(asked.newPassword());
        commits.submit(() -> {
                    accounts.confirmPassword(id, oldHash);
                    accounts.setPassword(id, newHash);
                    devices.signOut(id, hash -> !hash.equals(caller.tokenHash()));
                })
                .join();
        return Map.of();
    }

    @Operation(value = "Replace the recovery code", body = Confirmation.class)
    @PostMapping("/api/me/recovery-code")
    RecoveryCode newRecoveryCode(Caller caller, HttpServletRequest request) throws IOException {
        confirm(caller, request);
        return new RecoveryCode(commits.call(() -> accounts.replaceRecoveryCode(caller.getName())));
    }

    @Operation(value = "Make a link that signs another device in", query = "origin")
    @PostMapping("/api/me/sign-in-link")
    @ResponseStatus(HttpStatus.CREATED)
    SignInLink signInLink(Caller caller, HttpServletRequest request) {
        Problem.unlessAllowed(limits, Rate.SIGN_IN_LINKS, caller.getName());
        String code = Ids.secret();
        Links.Link link = links.to(SignInLinks.path(code), request);
        return new SignInLink(link, commits.call(() -> devices.links().issue(code, caller.getName(), LINK_LIFE)));
    }

    /** A browser's cookie is then void, and its next page makes a fresh guest. */
    @Operation(value = "Sign this device out, or all", body = SignOut.class)
    @PostMapping("/api/me/sign-out")
    Map<String, Object> signOut(Caller caller, HttpServletRequest request) throws IOException {
        boolean everywhere = Bodies.read(request, SignOut.class).everywhere().orElse(false);
        commits.submit(() -> {
                    if (everywhere) {
                        devices.signOut(caller.getName(), any -> true);
                    } else {
                        // A link stays good: a guest may make one on a shared computer, leave, and open it on the way
                        // home.
                        devices.tokens().revoke(caller.getName(), caller.tokenHash()::equals);
                    }
                })
                .join();
        return Map.of();
    }

    @Operation(value = "Delete the player; an account gives its password", body = Confirmation.class)
    @DeleteMapping("/api/me")
    Map<String, Object> delete(Caller caller, HttpServletRequest request) throws IOException {
        if (devices.players().get(caller.getName()).account()) {
            confirm(caller, request);
        }
        deletion.delete(caller.getName());
        return Map.of();
    }

    private void confirm(Caller caller, HttpServletRequest request) throws IOException {
        String password = Bodies.read(request, Confirmation.class)
                .password()
                .orElseThrow(() -> Problem.badRequest("password is missing"));
        accounts.checkPassword(caller.getName(), password);
    }
}
