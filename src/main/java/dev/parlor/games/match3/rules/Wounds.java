package dev.parlor.games.match3.rules;

import dev.parlor.games.match3.model.Boss;
import dev.parlor.games.match3.model.Threat;
import java.util.Optional;

/**
 * What hurts a boss just now, in points of health.
 *
 * @param keepsLastPoint until a pair of colour bombs goes off
 */
public record Wounds(Optional<Integer> weakColour, boolean keepsLastPoint) {
    public static final Wounds PLAIN = new Wounds(Optional.empty(), false);

    static final int BY_STONE = 25;
    static final int BY_PARRY = 5;
    private static final int BY_WEAK_GEM = 4;

    public static Wounds of(Optional<Boss> boss, Optional<Threat> threat) {
        return new Wounds(
                threat.flatMap(Threat::weakColour),
                boss.isPresent() && boss.get().id() == Boss.Power.STORM);
    }

    int byGem(int colour) {
        return weakColour.isEmpty() ? 1 : weakColour.get() == colour ? BY_WEAK_GEM : 0;
    }
}
