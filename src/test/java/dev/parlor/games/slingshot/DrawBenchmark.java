package dev.parlor.games.slingshot;

import dev.parlor.engine.chance.Seed;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;

/** The processor time of drawing the daily level, over 40 seeds. */
public final class DrawBenchmark {
    private static final int DRAWS = 40;

    private DrawBenchmark() {}

    public static void main(String[] arguments) {
        var setter = new DailyLevel(Stage.CAMPAIGN);
        var threads = ManagementFactory.getThreadMXBean();
        var times = new ArrayList<Long>();
        var buildings = new HashSet<String>();
        for (int day = 0; day < DRAWS; day++) {
            long before = threads.getCurrentThreadCpuTime();
            buildings.add(setter.draw(new Seed(day, 1)).level().name());
            times.add((threads.getCurrentThreadCpuTime() - before) / 1_000_000);
        }
        long first = times.get(0);
        Collections.sort(times);
        System.out.printf(
                "first %d ms, median %d ms, worst %d ms, from %d levels%n",
                first, times.get(DRAWS / 2), times.get(DRAWS - 1), buildings.size());
    }
}
