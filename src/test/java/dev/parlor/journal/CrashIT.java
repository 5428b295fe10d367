package dev.parlor.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.JarSite;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Kills the real jar under load. */
class CrashIT {
    private static final int PAIRS = 16;

    /** H2 reuses file space after its retention time of one second, which is when a fault in it would show. */
    private static final int LEAST_LOAD_MS = 3_000;

    @Test
    void twoKillsLoseNothing() throws InterruptedException {
        killUnderLoad(2);
    }

    @Test
    @Tag("long")
    void twentyKillsLoseNothing() throws InterruptedException {
        killUnderLoad(20);
    }

    private static void killUnderLoad(int kills) throws InterruptedException {
        var random = new Random(kills);
        ExecutorService threads = Executors.newFixedThreadPool(PAIRS);
        try (var site = new JarSite("--parlor.limits.enabled=false")) {
            assertThat(site.log()).contains("On this computer:  " + site.url(""));
            List<Load> loads =
                    Stream.generate(() -> new Load(site)).limit(PAIRS).toList();
            for (int kill = 0; kill < kills; kill++) {
                onEach(loads, threads, load -> load.playUntil(load.games() + 1)).join();
                var playing = onEach(loads, threads, load -> load.playUntil(Integer.MAX_VALUE));
                // Not a wait for anything: it is how long the load runs, and so where the kill falls.
                Thread.sleep(LEAST_LOAD_MS + random.nextInt(2_000));
                assertThat(playing).isNotDone();
                site.kill();
                playing.join();
                site.start();
            }
            onEach(loads, threads, load -> load.playUntil(load.games() + 1)).join();
            assertThat(loads).allSatisfy(load -> assertThat(load.games()).isGreaterThan(kills));
            onEach(loads, threads, Load::verify).join();
            System.out.printf(
                    "%d kills in %d games%n",
                    kills, loads.stream().mapToInt(Load::games).sum());
        } finally {
            threads.shutdown();
        }
    }

    private static CompletableFuture<Void> onEach(List<Load> loads, ExecutorService threads, Consumer<Load> work) {
        return CompletableFuture.allOf(loads.stream()
                .map(load -> CompletableFuture.runAsync(() -> work.accept(load), threads))
                .toArray(CompletableFuture[]::new));
    }
}
