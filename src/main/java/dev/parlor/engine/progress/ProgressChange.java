package dev.parlor.engine.progress;

/** A change to one counter of a player's {@link Progress}. Counters only grow. */
public sealed interface ProgressChange {
    String counter();

    /** Keeps the greater of the counter and this value, as for a level's best stars. */
    record Raise(String counter, long value) implements ProgressChange {}

    /** Adds one. If that passes the allowance, because another room spent it first, the step is refused. */
    record Spend(String counter, long allowance) implements ProgressChange {}
}
