package dev.parlor.faults;

import static org.awaitility.Awaitility.await;

import dev.parlor.support.Site;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Games in progress, for a fault to fall among. Closing it lets them end, and checks all that they were told. */
final class Load implements AutoCloseable {
    private final List<Pair> pairs;
    private final ExecutorService threads;
    private final List<CompletableFuture<Void>> playing;
    private volatile boolean stopping;

    Load(int pairCount, Site site) {
        this(pairCount, site, site);
    }

    Load(int pairCount, Site forX, Site forO) {
        pairs = Stream.generate(() -> new Pair(forX, forO)).limit(pairCount).toList();
        threads = Executors.newFixedThreadPool(pairCount);
        playing = pairs.stream()
                .map(pair -> CompletableFuture.runAsync(() -> pair.playUntil(() -> stopping), threads))
                .toList();
        awaitWholeGame();
    }

    /** Returns once every pair has begun and ended a game. */
    void awaitWholeGame() {
        List<Integer> before = pairs.stream().map(pair -> pair.games.get()).toList();
        awaitUntil(() -> IntStream.range(0, pairs.size())
                .allMatch(index -> pairs.get(index).games.get() >= before.get(index) + 2));
    }

    /** Returns once a player has been told {@code unavailable}. */
    void awaitRefusal() {
        int before = refusals();
        awaitUntil(() -> refusals() > before);
    }

    int games() {
        return pairs.stream().mapToInt(pair -> pair.games.get()).sum();
    }

    /** The longest that any player waited for an acknowledgement since this was last asked, in milliseconds. */
    long longestWait() {
        return pairs.stream()
                .mapToLong(pair -> pair.longestWait.getAndSet(0))
                .max()
                .orElseThrow();
    }

    @Override
    public void close() {
        stopping = true;
        try {
            await().atMost(Site.PATIENCE).until(() -> playing.stream().allMatch(CompletableFuture::isDone));
            playing.forEach(CompletableFuture::join);
            pairs.stream()
                    .map(pair -> CompletableFuture.runAsync(pair::verify, threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            threads.shutdownNow();
        }
    }

    private int refusals() {
        return pairs.stream().mapToInt(pair -> pair.refusals.get()).sum();
    }

    private void awaitUntil(BooleanSupplier condition) {
        await().atMost(Site.PATIENCE).until(() -> {
            playing.stream().filter(CompletableFuture::isDone).forEach(CompletableFuture::join);
            return condition.getAsBoolean();
        });
    }
}
