package dev.parlor.features.slidingsolver;

import java.util.concurrent.CancellationException;

/** Lets long computations end when the solver is closed. */
final class Interruption {
    private Interruption() {}

    static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the solver was closed");
        }
    }
}
