package dev.parlor.games.slingshot;

import dev.parlor.engine.Viewer;
import dev.parlor.games.slingshot.SlingshotCommand.Launch;
import dev.parlor.games.slingshot.SlingshotCommand.Tap;
import dev.parlor.platform.json.Json;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Plays every campaign level's stored plan, and prints what a shot costs: its launch, and its tap if it has one. */
public final class ShotBenchmark {
    private static final int PASSES = 3;

    private final List<Double> cpuMs = new ArrayList<>();
    private final List<Double> kilobytes = new ArrayList<>();

    private ShotBenchmark() {}

    public static void main(String[] args) {
        for (int pass = 1; pass <= PASSES; pass++) {
            var benchmark = new ShotBenchmark();
            for (int number = 1; number <= Stage.CAMPAIGN.levels().size(); number++) {
                var stage = new Stage(Stage.CAMPAIGN.level(number));
                for (Plans.Move move : Plans.of(number).shots()) {
                    if (stage.attempt.stars().isEmpty()) {
                        benchmark.measure(stage, move);
                    }
                }
            }
            System.out.printf(
                    "pass %d, %d shots: CPU ms %s; KB %s%n",
                    pass, benchmark.cpuMs.size(), summary(benchmark.cpuMs), summary(benchmark.kilobytes));
        }
    }

    private void measure(Stage stage, Plans.Move move) {
        int before = stage.events.size();
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        stage.accepted(new Launch(List.of(move.aim().pullX(), move.aim().pullY())));
        stage.attempt
                .airborne()
                .ifPresent(bird -> move.tapMs()
                        .filter(ms -> ms < bird.contactMs())
                        .ifPresentOrElse(ms -> stage.accepted(new Tap(ms)), stage::waitForDeadline));
        String wire = Json.write(stage.events.subList(before, stage.events.size()).stream()
                .flatMap(event -> Stage.GAME.show(event, new Viewer(0), stage.attempt).stream())
                .toList());
        cpuMs.add((ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6);
        kilobytes.add(wire.length() / 1e3);
    }

    private static String summary(List<Double> values) {
        Collections.sort(values);
        return "median %.1f, worst %.1f".formatted(values.get(values.size() / 2), values.get(values.size() - 1));
    }
}
