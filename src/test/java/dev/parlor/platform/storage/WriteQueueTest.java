package dev.parlor.platform.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WriteQueueTest {
    private final WriteQueue queue = new WriteQueue();

    @Test
    void aMoveWaitsForAtMostOneSliceOfBackgroundWorkAndNeverStarvesIt() throws InterruptedException {
        add("slice 1", true);
        add("slice 2", true);
        add("move 1", false);
        add("move 2", false);

        assertThat(take()).containsExactly("slice 1");
        assertThat(take()).containsExactly("move 1", "move 2");
        add("move 3", false);
        assertThat(take()).containsExactly("slice 2");
        assertThat(take()).containsExactly("move 3");
    }

    @Test
    void aMoveOvertakesABurstOfEnds() throws InterruptedException {
        Write.Writer<String> ends = new Write.Writer<>() {
            @Override
            public void write(List<String> items) {}

            @Override
            public boolean isHeavy(String item) {
                return true;
            }
        };
        var burst = IntStream.range(0, 40)
                .mapToObj(end -> queue.add(new Write<>(ends, "end " + end), false))
                .toList();
        add("move", false);

        assertThat(take()).hasSize(33).startsWith("move", "end 0");
        assertThat(take()).hasSize(burst.size() - 32).endsWith("end 39");
    }

    @Test
    void aClosedQueueGivesUpWhatWaitsAndTakesNoMore() throws InterruptedException {
        add("early", false);
        queue.close();

        assertThat(add("late", false)).isCompletedExceptionally();
        assertThat(take()).containsExactly("early");
        assertThat(take()).isEmpty();
    }

    @CanIgnoreReturnValue
    private CompletableFuture<Void> add(String name, boolean inBackground) {
        return queue.add(new Write<>(items -> {}, name), inBackground);
    }

    private List<Object> take() throws InterruptedException {
        return queue.take().stream()
                .<Object>map(waiting -> waiting.write().item())
                .toList();
    }
}
