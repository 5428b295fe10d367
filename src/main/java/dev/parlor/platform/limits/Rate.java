package dev.parlor.platform.limits;

import java.time.Duration;

/** How often something may happen: a burst at once, and then so many a minute. */
public enum Rate {
    SOCKET_MESSAGES("messages on a socket", 200, 3_600),
    HTTP_REQUESTS("requests from an address", 2_000, 6_000),
    HTTP_REQUESTS_OF_PLAYER("requests of one player", 1_000, 3_000),
    NEW_GUESTS("new guests from an address", 400, 60),
    CODE_GUESSES("invitation codes tried from an address", 300, 30),
    SOLVER_REQUESTS("solver requests of one asker", 200, 600),
    STEP_LISTS("lists of steps read by one asker", 200, 300),
    PAST_SNAPSHOTS("earlier states of rooms read by one asker", 200, 600),
    NEW_ROOMS("new rooms of one player", 200, 120),
    STORED_CHARACTERS("characters stored for one player's steps", 8_000_000, 2_000_000),
    PHYSICS_MS("milliseconds of physics for one player", 60_000, 30_000),
    HINTS("hints for one player", 20, 30),
    ANALYSES("new analyses for one asker", 60, 12),
    REACTIONS("reactions of one player", 4, 8),
    PUBLISHED_LEVELS("levels published or changed by one player", 10, 1),
    SIGN_INS("sign-ins and new accounts from an address", 160, 30),
    PASSWORD_GUESSES("wrong passwords for one account", 10, 2),
    ADMIN_SIGN_INS("wrong admin passwords from an address", 5, 1),
    SIGN_IN_LINKS("sign-in links made by one player", 10, 2),
    EXPORTS("downloads of one player's data", 10, 2),
    REPORTS("reports from an address", 80, 2),
    RENAMES("changes of name", 20, 4),
    AVATAR_CHANGES("changes of avatar", 20, 4),
    PLAYER_SEARCHES("searches for players by one asker", 600, 600),
    CONTACT_CHANGES("changes to one player's friends and blocks", 200, 60),
    CHALLENGES("challenges by one player", 40, 6),
    CHALLENGES_OF_PAIR("challenges from one player to another", 10, 1),
    PUSH_CHANGES("changes to one player's push subscriptions", 20, 4),
    NEW_PARTIES("new parties of one player", 20, 2),
    PARTY_CHANGES("changes to parties by one player", 300, 120),
    PARTY_EXPORTS("downloads of parties' results by one asker", 20, 10);

    static final Duration PERIOD = Duration.ofMinutes(1);

    private final String what;
    final int burst;
    final int perPeriod;

    Rate(String what, int burst, int perPeriod) {
        this.what = what;
        this.burst = burst;
        this.perPeriod = perPeriod;
    }

    public String explanation() {
        return "too many " + what + ": the limit is " + burst + " at once, then " + perPeriod + " a minute";
    }
}
