package dev.parlor.platform.pools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LazyExecutorTest {
    @Test
    void aFloodWakesOneThreadAtATime() {
        var woken = new ArrayDeque<Runnable>();
        var ran = new ArrayList<Integer>();
        var executor = new LazyExecutor(woken::add);

        IntStream.range(0, 100).forEach(task -> executor.execute(() -> ran.add(task)));

        assertThat(woken).hasSize(1);
        woken.remove().run();
        assertThat(ran).hasSize(100).isSorted();
        assertThat(woken).hasSize(1);
    }

    @Test
    void aTaskThatBlocksHoldsUpNoOther() throws InterruptedException {
        var executor = new LazyExecutor(task -> new Thread(task).start());
        var all = new CountDownLatch(10);
        var released = new CompletableFuture<Boolean>();

        for (int task = 0; task < 10; task++) {
            executor.execute(() -> {
                all.countDown();
                released.join();
            });
        }

        assertThat(all.await(Site.PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
        released.complete(true);
    }
}
