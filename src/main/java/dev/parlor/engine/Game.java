package dev.parlor.engine;

import dev.parlor.engine.progress.Achievement;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.ranking.Leaderboard;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game as the site lists it. How each of its modes is played is in that mode's {@link ModeRules}.
 *
 * <p>Commands, events, options and views are records that become JSON as they stand. An {@code Optional} component is
 * left out when empty, a null one is written as null, and enum constants are written in kebab case.
 */
public interface Game {
    /** The name in addresses and messages, and of the game's folder in the frontend. */
    String name();

    /** The first is the one that "Play" starts. */
    List<ModeRules<?>> modes();

    List<Leaderboard> boards();

    /** A board that no list shows, because it is one of many: see {@link Leaderboard#family}. */
    default Optional<Leaderboard> unlistedBoard(String name) {
        return Optional.empty();
    }

    /** What the game's lobby shows of a player's progress, such as a map of levels. */
    default Object overview(Progress progress) {
        return Map.of();
    }

    /** In the order in which a profile lists them. */
    default List<Achievement> achievements() {
        return List.of();
    }

    /** The mode of the rooms that a party opens, which no list shows. A game for one gives that of a {@link PartyDeal}. */
    default Optional<ModeRules<?>> partyMode() {
        return mode(Duels.FRIEND.name()).flatMap(PartyDuel::of);
    }

    /** Every mode that a room may have. */
    default List<ModeRules<?>> allModes() {
        return Stream.concat(modes().stream(), partyMode().stream()).toList();
    }

    default Optional<ModeRules<?>> mode(String name) {
        return modes().stream().filter(mode -> mode.name().equals(name)).findFirst();
    }

    default boolean hasComputer() {
        return mode(Duels.COMPUTER.name()).isPresent();
    }

    /** Weakest first. */
    default List<HouseOpponent> house() {
        return mode(Duels.HOUSE.name())
                .flatMap(mode -> mode.rules().computer().map(computer -> computer.house()))
                .orElse(List.of());
    }

    /** The board on which games against the {@link #house} are rated. */
    default Optional<Leaderboard> houseBoard() {
        return boards().stream()
                .filter(board -> board.countingMode().equals(Duels.HOUSE.name()))
                .findAny();
    }

    /** Whether the score of a run in this mode is milliseconds. */
    default boolean isTimed(String modeName) {
        return boards().stream().anyMatch(board -> board.kind().isTimed());
    }
}
