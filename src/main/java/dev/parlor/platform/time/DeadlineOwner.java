package dev.parlor.platform.time;

/** Something other than a room that has {@link Deadlines}. Each is a bean. */
public interface DeadlineOwner {
    /** Stored with each of its deadlines, so it never changes. */
    String name();

    /** Runs in the transaction that deletes the deadline, so what it writes is written once. It must not wait. */
    void expire(String subject, String detail);
}
