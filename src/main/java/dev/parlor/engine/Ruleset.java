package dev.parlor.engine;

import java.util.List;

/** Every part of {@link ModeRules} in one class, which is how most games are written. */
public interface Ruleset<S> extends Setup<S>, Rules<S>, Presentation<S>, Scoring<S>, Progression<S> {
    default ModeRules<S> in(Mode mode) {
        return new ModeRules<>(
                mode, this, this, this, options -> Inviting.isUnrated(options) ? Scoring.unrated() : this, this);
    }

    default List<ModeRules<?>> in(List<Mode> modes) {
        return modes.stream().<ModeRules<?>>map(this::in).toList();
    }
}
