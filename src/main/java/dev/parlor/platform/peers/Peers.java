package dev.parlor.platform.peers;

import java.util.function.BiConsumer;

/** The line to the other servers. Any message may be lost, so nothing that a player would miss depends on one. */
public interface Peers {
    String PROFILE = "cluster";

    /** Whether others may write to the database too. */
    boolean areSeveral();

    /** Never blocks. The record's {@code JsonTypeName}, or else its simple name, is its topic, which servers of different releases must agree on. */
    void tell(Record news);

    /** The listener gets the sender's id too. All listeners share one thread. */
    <T extends Record> void listen(Class<T> type, BiConsumer<String, T> listener);
}
