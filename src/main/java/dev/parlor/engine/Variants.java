package dev.parlor.engine;

import java.util.List;
import java.util.Optional;

/** The values that a game takes for the two options of {@link Chosen}. The first of each is the default. */
public record Variants(List<String> rules, List<String> openings) {
    public static final Variants NONE = new Variants(List.of(), List.of());

    /** The options of a mode that can be played in a variant. A room's own name only what is not the default. */
    public interface Chosen {
        Optional<String> rules();

        Optional<String> opening();
    }
}
