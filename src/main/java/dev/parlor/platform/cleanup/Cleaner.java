package dev.parlor.platform.cleanup;

/** Deletes its own rows once nobody needs them. Every bean of this type is called each minute, on every server. */
public interface Cleaner {
    /** Small, so that a move which shares the commit hardly waits. */
    int BATCH = 50;

    /** Commits one batch, and returns false if there was none. Another server may be at work on the same rows. */
    boolean cleanSome(long now);
}
