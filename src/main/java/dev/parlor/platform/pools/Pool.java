package dev.parlor.platform.pools;

import java.util.Locale;

/** Every pool of threads, with its size. Those for heavy work leave half the processors to all else. */
public enum Pool {
    /** They read sockets. Many, since Tomcat blocks one for a second to answer the ping or close of a client that does not read. */
    SOCKETS(64, Integer.MAX_VALUE),

    /** A room has one task here at a time, so the rooms in memory bound the queue. */
    ROOMS(Math.max(4, processors()), Integer.MAX_VALUE),
    SPECTATORS(halfOfProcessors(1), Integer.MAX_VALUE),
    /** At some tens of milliseconds a decision, the last in line waits a second or two. One player never has both of two threads. */
    SLOW_GAMES(halfOfProcessors(2), Pool.WAITING_PER_SLOW_THREAD * halfOfProcessors(2)),
    COMPUTER(halfOfProcessors(1), 1_000),
    SOLVER(Math.min(4, halfOfProcessors(1)), 16 * Math.min(4, halfOfProcessors(1))),
    /** An analysis takes 4 s at most. */
    ANALYSES(Math.min(4, halfOfProcessors(1)), Pool.MOST_WAITING_ANALYSES),
    /** Leaves most of the ten connections to other readers. */
    READS(Math.min(4, halfOfProcessors(2)), Pool.MOST_WAITING_READS),
    /** Readers share one round of counting, so only one ever waits. */
    STANDINGS(1, 1),

    /** For the sends that can block: pings and closes. */
    SOCKET_JANITOR(2, Integer.MAX_VALUE),
    /** A close blocks for a second if its client does not read. */
    GOODBYES(16, Integer.MAX_VALUE),
    /** Listeners to changes of players tell every room, or close sockets, and the thread that commits must wait for neither. */
    PLAYER_CHANGES(4, Integer.MAX_VALUE),
    /** One thread, so that the messages of other servers keep their order. */
    PEER_MESSAGES(1, 50_000),
    /** A post to a push service may take seconds. One that finds the queue full is tried again later. */
    PUSH(8, 10_000),
    /** Enough that a slow draw holds up no other. */
    DAILY_DRAWS(8, Integer.MAX_VALUE);

    private static final int WAITING_PER_SLOW_THREAD = 32;
    private static final int MOST_WAITING_ANALYSES = 64;
    private static final int MOST_WAITING_READS = 20_000;

    public final int threads;
    public final int mostWaiting;

    Pool(int threads, int mostWaiting) {
        this.threads = threads;
        this.mostWaiting = mostWaiting;
    }

    /** In the names of its threads and its metric. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static int processors() {
        return Runtime.getRuntime().availableProcessors();
    }

    private static int halfOfProcessors(int least) {
        return Math.max(least, processors() / 2);
    }
}
