package dev.parlor.engine;

import dev.parlor.engine.ranking.Ranking;
import java.util.List;
import java.util.Optional;

/** Every part of {@link ModeRules} in one class, which is how most games are written. */
public interface Ruleset<S> extends Setup<S>, Rules<S>, Presentation<S>, Scoring<S>, Progression<S> {
    default ModeRules<S> in(Mode mode) {
        return new ModeRules<>(mode, this, this, this, this::scoringBy, this);
    }

    default List<ModeRules<?>> in(List<Mode> modes) {
        return modes.stream().<ModeRules<?>>map(this::in).toList();
    }

    private Scoring<S> scoringBy(Record options) {
        if (options instanceof Duels.AgainstHouse against) {
            Optional<Ranking.HouseRating> house = computer()
                    .flatMap(computer -> computer.houseOpponent(against.opponent()))
                    .map(opponent -> new Ranking.HouseRating(opponent.name(), opponent.rating()));
            return (state, mode, outcome) -> {
                Ranking ranking = ranking(state, mode, outcome);
                return ranking instanceof Ranking.Rated rated ? new Ranking.Rated(rated.board(), house) : ranking;
            };
        }
        return Inviting.isUnrated(options) ? Scoring.unrated() : this;
    }
}
