package dev.parlor.features.admin;

import dev.parlor.features.account.Accounts;
import dev.parlor.features.account.SignInLinks;
import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.identity.Names;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.results.Corrections;
import dev.parlor.rooms.runtime.ServerRooms;
import dev.parlor.site.links.Links;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The host's actions on players and reports. {@link AdminGate} stands before each. */
@RestController
@RequestMapping("/api/admin")
record AdminController(
        AdminGate gate,
        AdminLog log,
        Reports reports,
        Players players,
        Accounts accounts,
        SignInLinks signInLinks,
        Links links,
        ServerRooms rooms,
        Corrections corrections) {

    record Password(String password) {}

    record Name(String name) {}

    private static final Duration LINK_LIFE = Duration.ofDays(1);

    @Operation(value = "Sign in as the host, which sets a cookie", body = Password.class)
    @PostMapping("/sign-in")
    Map<String, Object> signIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        gate.checkPassword(Bodies.read(request, Password.class).password(), request);
        String token = Ids.secret();
        AdminGate.setCookie(token, request, response);
        return log.run("sign-in", "", "", () -> gate.admit(token));
    }

    @Operation("Sign out as the host")
    @PostMapping("/sign-out")
    Map<String, Object> signOut(HttpServletRequest request) {
        String hash = gate.hashOfCookie(request);
        return log.run("sign-out", "", "", () -> gate.dismiss(hash));
    }

    @Operation(value = "Rename a player", body = Name.class)
    @PostMapping("/players/{id}/rename")
    Map<String, Object> rename(@PathVariable String id, HttpServletRequest request) throws IOException {
        String name = Names.clean(Bodies.read(request, Name.class).name());
        return log.run("rename", id, players.require(id).name() + " → " + name, () -> {
            players.setName(id, name, players.lock(id).account());
            reports.close(id);
        });
    }

    @Operation("Ban a player, or lift the ban")
    @PostMapping("/players/{id}/{action:ban|unban}")
    Map<String, Object> ban(@PathVariable String id, @PathVariable String action) {
        boolean banned = action.equals("ban");
        var done = log.run(action, id, players.require(id).name(), () -> {
            players.setBanned(id, banned);
            corrections.rederive(id);
            reports.close(id);
        });
        if (banned) {
            rooms.resignAll(id);
        }
        return done;
    }

    @Operation("Replace an account's recovery code")
    @PostMapping("/players/{id}/recovery-code")
    Map<String, String> recoveryCode(@PathVariable String id) {
        return Map.of(
                "recoveryCode",
                log.call("recovery-code", id, players.require(id).name(), () -> accounts.replaceRecoveryCode(id)));
    }

    /** For a guest who has lost their browser, and so has no password to recover. */
    @Operation(value = "Make a sign-in link for a guest", query = "origin")
    @PostMapping("/players/{id}/sign-in-link")
    Links.Link signInLink(@PathVariable String id, HttpServletRequest request) {
        Player player = players.require(id);
        if (player.deleted()) {
            throw Problem.notFound("this player has been deleted");
        }
        String code = Ids.secret();
        Links.Link link = links.to(SignInLinks.path(code), request);
        log.run("sign-in-link", id, player.name(), () -> signInLinks.issue(code, id, LINK_LIFE));
        return link;
    }

    @Operation("Close the reports of a player or a level")
    @PostMapping("/reports/{id}/dismiss")
    Map<String, Object> dismiss(@PathVariable String id) {
        return log.run("dismiss", id, "", () -> {
            if (!reports.close(id)) {
                throw Problem.notFound("nothing with this id has an open report");
            }
        });
    }
}
