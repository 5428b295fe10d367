package dev.parlor.rooms.rules;

import java.time.Duration;

/** How long a room waits for a player, in milliseconds. */
public final class Timeouts {
    /** Until the win may be claimed from an opponent who has gone. */
    public static final long FOR_ABSENCE = Duration.ofSeconds(60).toMillis();

    /** Until the win may be claimed from an opponent who does not move. */
    public static final long FOR_MOVE = Duration.ofMinutes(3).toMillis();

    /** Until a quick match is called off because a player does not make their first move. */
    public static final long FOR_FIRST_MOVE = Duration.ofSeconds(30).toMillis();

    /** Until a party's game is lost by a player who does not make their first move. */
    public static final long FOR_SHOWING_UP = Duration.ofSeconds(20).toMillis();

    /** Until a challenge, or an invitation to a game of days, expires. */
    static final long FOR_ANSWER = Duration.ofDays(7).toMillis();
    /** Until an idle room for two people, or against the house, expires. */
    public static final long ONLINE = Duration.ofDays(1).toMillis();

    /** Until an idle room expires in which nobody else is kept waiting. */
    static final long ALONE = Duration.ofDays(30).toMillis();

    private Timeouts() {}
}
