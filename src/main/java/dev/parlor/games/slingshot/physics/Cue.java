package dev.parlor.games.slingshot.physics;

import java.util.Optional;

/** Something that happens to body {@code id} at (x, y), {@code ms} after the launch. The kind says what the value is. */
public record Cue(
        int ms, Kind kind, int id, int x, int y, int value, Optional<Integer> other, Optional<Integer> combo) {
    public enum Kind {
        /** With the closing speed in px/s, and the other body. */
        IMPACT,
        /** With the hit points left. */
        DAMAGE,
        TOPPLE,
        BREAK,
        /** The body left the stage. */
        EXIT,
        /** With the radius. */
        EXPLOSION,
        /** With the points, and the combo count if there is one. */
        SCORE,
        POWER,
        /** A spent bird goes. */
        VANISH
    }

    static Cue of(int ms, Kind kind, int id, Pose at, int value) {
        return new Cue(
                ms,
                kind,
                id,
                (int) Math.round(at.x()),
                (int) Math.round(at.y()),
                value,
                Optional.empty(),
                Optional.empty());
    }

    Cue against(int body) {
        return new Cue(ms, kind, id, x, y, value, Optional.of(body), combo);
    }

    Cue inCombo(int count) {
        return count == 0 ? this : new Cue(ms, kind, id, x, y, value, other, Optional.of(count));
    }
}
