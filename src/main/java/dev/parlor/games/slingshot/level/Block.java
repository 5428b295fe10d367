package dev.parlor.games.slingshot.level;

import java.util.Optional;

/** A block. It turns by {@code angle} degrees clockwise about (x, y), the centre of its box. */
public record Block(
        Material type, double x, double y, double w, double h, Optional<Double> angle, Optional<Form> shape) {
    private static final double PLANK_AREA = 2_000;

    public Form form() {
        return shape.orElse(Form.BOX);
    }

    /** Grows with the block's size, from half to twice its material's hardness. */
    public int hitPoints() {
        return (int) Math.round(type.hardness * Math.max(0.5, Math.min(2, Math.sqrt(w * h / PLANK_AREA))));
    }
}
