package dev.parlor.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Past;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints what bystanders wait beside each {@link Hog}, and what a profile and an end screen cost by the length of a career. */
public final class BystanderBenchmark {
    private static final int ROUNDS = 100;
    private static final int READS = 200;

    private BystanderBenchmark() {}

    public static void main(String[] arguments) {
        report("warm-up", site -> () -> LockSupport.parkNanos(1_000_000));
        report("nobody", site -> () -> LockSupport.parkNanos(1_000_000));
        for (Hog hog : Hog.values()) {
            report(hog.name(), site -> hog.prepare(site, site.guest()));
        }
        try (var site = new TestSite(null, "--parlor.limits.enabled=false")) {
            IntStream.of(50, 50, 50_000).forEach(games -> reportCareer(site, games));
        }
    }

    private static void report(String name, Function<TestSite, Runnable> hog) {
        try (var site = new TestSite(null)) {
            var bystanders = new Bystanders(site);
            bystanders.playBeside(hog.apply(site), ROUNDS);
            System.out.printf(
                    "beside %-16s move p50 %6.1f p99 %6.1f ms, shot p50 %6.1f p99 %6.1f ms%n",
                    name,
                    quantileMs(bystanders.moveNanos, 0.5),
                    quantileMs(bystanders.moveNanos, 0.99),
                    quantileMs(bystanders.shotNanos, 0.5),
                    quantileMs(bystanders.shotNanos, 0.99));
        }
    }

    private static void reportCareer(TestSite site, int games) {
        Guest player = site.guest();
        new Past(site).duels(player, Stream.generate(site::guest).limit(20).toList(), games);
        new Past(site).attempts(player, games);
        for (String path : List.of(
                "/api/players/ID",
                "/api/players/ID/games",
                "/api/me/achievements",
                "/api/me/history/sliding-3x3-ao5")) {
            List<Long> nanos = Stream.generate(() -> {
                        long before = System.nanoTime();
                        assertThat(player.get(path.replace("ID", player.id())).status())
                                .isEqualTo(200);
                        return System.nanoTime() - before;
                    })
                    .limit(READS)
                    .toList();
            System.out.printf(
                    "%,6d games %-32s first %7.1f ms, median %5.1f ms%n",
                    games, path, nanos.get(0) / 1e6, quantileMs(nanos, 0.5));
        }
    }

    private static double quantileMs(List<Long> nanos, double quantile) {
        return nanos.stream().sorted().toList().get((int) Math.ceil(quantile * nanos.size()) - 1) / 1e6;
    }
}
