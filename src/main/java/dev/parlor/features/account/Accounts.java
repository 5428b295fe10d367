package dev.parlor.features.account;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.Guests;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import java.time.Clock;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Turns a guest into an account, and checks and changes its secrets. */
@Service
public class Accounts {
    record Opened(@JsonUnwrapped Player player, String recoveryCode) {}

    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private final Players players;
    private final Guests guests;
    private final Limits limits;
    private final Clock clock;

    Accounts(JdbcClient jdbc, GroupCommit commits, Players players, Guests guests, Limits limits, Clock clock) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.players = players;
        this.guests = guests;
        this.limits = limits;
        this.clock = clock;
    }

    /** For a group commit's transaction. The code before it stops working. */
    public String replaceRecoveryCode(String playerId) {
        String code = Secrets.newRecoveryCode();
        if (jdbc.sql("UPDATE account SET recovery_hash = ? WHERE player_id = ?")
                        .params(Secrets.hashOfRecoveryCode(code), playerId)
                        .update()
                == 0) {
            throw noAccount();
        }
        return code;
    }

    /** The player keeps their id, and so all their history. */
    Opened open(String playerId, String typedName, String password) {
        String name = guests.allowedName(typedName, players.get(playerId).name());
        String passwordHash = Secrets.hashOfNewPassword(password);
        String code = commits.call(() -> {
            if (players.lock(playerId).account()) {
                throw new Problem(HttpStatus.CONFLICT, "already-account", "this player has an account already");
            }
            players.setName(playerId, name, true);
            jdbc.sql("INSERT INTO account (player_id, password_hash, recovery_hash, created_at) VALUES (?, ?, '', ?)")
                    .params(playerId, passwordHash, clock.millis())
                    .update();
            return replaceRecoveryCode(playerId);
        });
        return new Opened(players.get(playerId), code);
    }

    /** Names are public, so hiding that one has no account would only make a slip of the finger harder to find. */
    Player named(String name) {
        return players.accountNamed(name)
                .orElseThrow(() -> new Problem(HttpStatus.FORBIDDEN, "unknown-account", "no account has this name"));
    }

    /** Returns the hash that it matched, for {@link #confirmPassword}. */
    String checkPassword(String playerId, String password) {
        Problem.unlessAllowed(limits, Rate.PASSWORD_GUESSES, playerId);
        String hash = stored("password_hash", playerId);
        if (!Secrets.matches(password, hash)) {
            throw wrongPassword();
        }
        limits.giveBack(Rate.PASSWORD_GUESSES, playerId);
        return hash;
    }

    /** Checking is too slow for a transaction, so there this makes sure that the password has not changed since. */
    void confirmPassword(String playerId, String hash) {
        players.lock(playerId);
        if (!stored("password_hash", playerId).equals(hash)) {
            throw wrongPassword();
        }
    }

    void checkRecoveryCode(String playerId, String code) {
        if (!stored("recovery_hash", playerId).equals(Secrets.hashOfRecoveryCode(code))) {
            throw new Problem(
                    HttpStatus.FORBIDDEN, "wrong-recovery-code", "this is not the account's present recovery code");
        }
    }

    /** For a group commit's transaction. */
    void setPassword(String playerId, String hash) {
        jdbc.sql("UPDATE account SET password_hash = ? WHERE player_id = ?")
                .params(hash, playerId)
                .update();
    }

    private String stored(String column, String playerId) {
        return jdbc.sql("SELECT " + column + " FROM account WHERE player_id = ?")
                .param(playerId)
                .query(String.class)
                .optional()
                .orElseThrow(Accounts::noAccount);
    }

    private static Problem wrongPassword() {
        return new Problem(HttpStatus.FORBIDDEN, "wrong-password", "the password is wrong");
    }

    private static Problem noAccount() {
        return new Problem(HttpStatus.CONFLICT, "not-an-account", "this player is a guest, and has no password");
    }
}
