package dev.parlor.platform.limits;

/** How many of something there may be at once. */
public enum Count {
    SOCKETS_OF_PLAYER("sockets of one player", 32),
    SOCKETS_OF_ADDRESS("sockets from an address", 1_000),
    OPEN_REQUESTS_OF_PLAYER("unanswered HTTP requests of one player", 32),
    OPEN_REQUESTS_OF_ADDRESS("unanswered HTTP requests without credentials from an address", 250),
    SLOW_COMMANDS("physics commands of one player that wait", 16),
    SOLVER_REQUESTS("solver requests of one asker that wait", 4),
    ROOMS_ON_SOCKET("rooms followed by one socket", 256),
    TOPICS_ON_SOCKET("topics of one socket", 8),
    UNANSWERED_REQUESTS("unanswered requests on a socket", 256),
    OPEN_ROOMS("unfinished rooms of one player", 100),
    STEPS_IN_ROOM("steps in one room", 50_000),
    LEVELS_OF_AUTHOR("published levels of one player", 500),
    FRIENDS("friends of one player", 1_000),
    BLOCKS("players blocked by one player", 1_000),
    WAITING_CHALLENGES("waiting challenges from one player to another", 5),
    PUSH_SUBSCRIPTIONS("push subscriptions of one player", 10),
    PARTY_MEMBERS("members of a party", 200),
    PARTY_PLAYERS("players who have ever joined a party", 1_000),
    PARTY_ROUNDS("rounds of a party", 100),
    RATED_GAMES_OF_PAIR("rated games of one pair in a day", 10);

    private final String what;
    private final int most;

    Count(String what, int most) {
        this.what = what;
        this.most = most;
    }

    public int most() {
        return most;
    }

    public String explanation() {
        return "too many " + what + ": the limit is " + most;
    }
}
