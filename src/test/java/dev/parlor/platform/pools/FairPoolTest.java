package dev.parlor.platform.pools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FairPoolTest {
    private final CompletableFuture<Boolean> gate = new CompletableFuture<>();
    private final List<String> ran = new CopyOnWriteArrayList<>();

    @Test
    void askersTakeTurns() {
        try (var pool = new FairPool("test-", 1, 10)) {
            var first = pool.submit("a", gate::join);
            var rest = Stream.of("a1", "a2", "a3", "b1", "b2", "c1")
                    .map(task -> note(pool, task))
                    .toList();
            gate.complete(true);

            assertThat(first.join()).isTrue();
            rest.forEach(CompletableFuture::join);
            assertThat(ran).containsExactly("b1", "c1", "a1", "b2", "a2", "a3");
        }
    }

    @Test
    void oneAskerNeverHasTwoThreads() {
        try (var pool = new FairPool("test-", 2, 10)) {
            var first = pool.submit("a", gate::join);
            var second = note(pool, "a2");
            note(pool, "b1").join();

            assertThat(ran).containsExactly("b1");
            gate.complete(true);
            assertThat(first.join() && second.join()).isTrue();
        }
    }

    @Test
    void aFullPoolRefusesAtOnceAndWorkThatWasGivenUpIsDropped() {
        try (var pool = new FairPool("test-", 1, 2)) {
            var first = pool.submit("a", gate::join);
            note(pool, "b1").cancel(false);
            var last = note(pool, "c1");

            assertThatThrownBy(() -> note(pool, "d1").getNow(true))
                    .hasCauseInstanceOf(RejectedExecutionException.class);
            gate.complete(true);
            assertThat(first.join() && last.join()).isTrue();
            assertThat(ran).containsExactly("c1");
        }
    }

    /** The task's first letter is its asker. */
    private CompletableFuture<Boolean> note(FairPool pool, String task) {
        return pool.submit(task.substring(0, 1), () -> ran.add(task));
    }
}
