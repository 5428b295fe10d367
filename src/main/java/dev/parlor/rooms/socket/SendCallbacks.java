package dev.parlor.rooms.socket;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Nearly every send is over when it returns, yet Tomcat would wake another thread to say so. This keeps that on the sender's. */
final class SendCallbacks {
    private static final ThreadLocal<@Nullable Queue<Runnable>> DUE = new ThreadLocal<>();

    private SendCallbacks() {}

    /** The callbacks run after the send, in a loop, so that one which sends again does not deepen the stack. */
    static void runHere(Runnable send) {
        if (DUE.get() != null) {
            send.run();
            return;
        }
        var due = new ArrayDeque<Runnable>(2);
        DUE.set(due);
        try {
            for (Runnable next = send; next != null; next = due.poll()) {
                next.run();
            }
        } finally {
            DUE.set(null);
        }
    }

    /** Empty unless this thread is sending. */
    static Optional<Executor> ofThisThread() {
        return Optional.ofNullable(DUE.get()).map(due -> due::add);
    }
}
