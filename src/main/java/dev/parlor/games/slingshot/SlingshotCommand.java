package dev.parlor.games.slingshot;

import dev.parlor.engine.events.Command;
import java.util.List;

public sealed interface SlingshotCommand extends Command {
    /** The pull is x and y from the sling to the hand. */
    record Launch(List<Double> pull) implements SlingshotCommand {}

    record Tap(double atMs) implements SlingshotCommand {}
}
