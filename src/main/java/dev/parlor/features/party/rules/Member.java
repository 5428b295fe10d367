package dev.parlor.features.party.rules;

/** Someone who has joined a party. Whoever steers may do what the host does, but for handing out that right. */
public record Member(Status status, int team, boolean steers) {
    public enum Status {
        PLAYING,
        SITTING_OUT,
        /** They keep their points, and may come back. */
        LEFT,
        /** No table shows them, and they cannot come back. */
        REMOVED
    }

    public boolean isPresent() {
        return status == Status.PLAYING || status == Status.SITTING_OUT;
    }

    Member with(Status next) {
        return new Member(next, team, steers);
    }
}
