package dev.parlor.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.JarSite;
import dev.parlor.support.Programs;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Faults of the real jar on its embedded database, under load. */
class CrashIT {
    private static final int PAIRS = 16;
    /** H2 reuses file space after its retention time of one second, which is when a fault in it would show. */
    private static final int LEAST_LOAD_MS = 3_000;

    @Test
    void oneKillLosesNothing() throws InterruptedException {
        killUnderLoad(1);
    }

    @Test
    @Tag("long")
    void tenKillsLoseNothing() throws InterruptedException {
        killUnderLoad(10);
    }

    /** A limit on the size of the process's files makes its writes fail as a full disk does, and can be lifted again. */
    @Test
    @Tag("long")
    void aFullDiskRefusesMovesUntilThereIsRoomAgain() {
        String prlimit = Programs.find(List.of("prlimit"))
                .orElseGet(() -> Programs.missing("prlimit on the PATH"))
                .toString();
        try (var site = new JarSite("--parlor.limits.enabled=false");
                var load = new Load(8, site)) {
            Programs.run(List.of(prlimit, "--pid=" + site.pid(), "--fsize=16384:unlimited"));
            load.awaitRefusal();
            assertThat(site.get("/actuator/health/readiness").status()).isEqualTo(503);
            assertThat(site.get("/actuator/health/liveness").status()).isEqualTo(200);

            Programs.run(List.of(prlimit, "--pid=" + site.pid(), "--fsize=unlimited"));
            load.awaitWholeGame();
            assertThat(site.get("/actuator/health/readiness").status()).isEqualTo(200);
            site.kill();
            site.start();
        }
    }

    private static void killUnderLoad(int kills) throws InterruptedException {
        var random = new Random(kills);
        try (var site = new JarSite("--parlor.limits.enabled=false");
                var load = new Load(PAIRS, site)) {
            assertThat(site.log()).contains("On this computer:  " + site.url(""));
            for (int kill = 0; kill < kills; kill++) {
                // Not a wait for anything: it is how long the load runs, and so where the kill falls.
                Thread.sleep(LEAST_LOAD_MS + random.nextInt(2_000));
                site.kill();
                site.start();
                load.awaitWholeGame();
            }
            System.out.printf("%d kills in %d games%n", kills, load.games());
        }
    }
}
