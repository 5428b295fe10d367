package dev.parlor.games.match3;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.LOCKED;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Refusal;
import dev.parlor.games.match3.adventure.BossLevel;
import dev.parlor.games.match3.adventure.Journey;
import dev.parlor.games.match3.adventure.Quests;
import dev.parlor.games.match3.adventure.RiddleLevel;
import dev.parlor.games.match3.model.Companion;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.Prepared;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Opens boss fights and riddles. */
record QuestModes(Quests quests) {
    static final Mode BOSS = new Mode("boss", Seating.SOLO, BossOptions.class);
    static final Mode RIDDLE = new Mode("riddle", Seating.SOLO, RiddleOptions.class);

    /** Without a companion named, the newest comes along. */
    record BossOptions(int island, Optional<Companion> companion) {}

    record RiddleOptions(int number) {}

    Decision open(BossOptions options, Journey journey, Context context) {
        Optional<Companion> companion = options.companion().or(journey::newestCompanion);
        Optional<Refusal> refusal =
                refusalOfBoss(options.island(), journey).or(() -> Modes.refusalOf(companion, journey));
        if (refusal.isPresent()) {
            return refusal.get();
        }
        BossLevel level = quests.bosses().get(options.island() - 1);
        var terms = new Prepared(
                BOSS.name(),
                level.colours(),
                Optional.of(level.moves() + companion.map(Companion::extraMoves).orElse(0)),
                level.starScores(),
                List.of(level.goal()),
                Optional.empty(),
                companion,
                journey.boosters(),
                Optional.of(level.boss()),
                Optional.empty());
        return Modes.begin(terms, Modes.deal(level.plan(), level.colours(), companion, context.seed()), context);
    }

    Decision open(RiddleOptions options, Journey journey, Context context) {
        Optional<Refusal> refusal = refusalOfRiddle(options.number(), journey);
        return refusal.isPresent() ? refusal.get() : begin(quests.riddles().get(options.number() - 1), context);
    }

    static Decision begin(RiddleLevel level, Context context) {
        Grid grid = level.grid();
        var terms = new Prepared(
                RIDDLE.name(),
                IntStream.range(0, grid.size()).map(grid::colour).max().orElseThrow() + 1,
                Optional.of(level.moves()),
                List.of(),
                level.goalsToMeet(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Optional.empty(),
                Optional.of(level.riddle()));
        return Modes.begin(terms, grid, context);
    }

    Optional<Refusal> refusalOfBoss(int island, Journey journey) {
        return refusal(
                BOSS,
                island,
                quests.bosses().stream().map(BossLevel::opensAfterLevel).toList(),
                journey);
    }

    Optional<Refusal> refusalOfRiddle(int number, Journey journey) {
        return refusal(
                RIDDLE,
                number,
                quests.riddles().stream().map(RiddleLevel::opensAfterLevel).toList(),
                journey);
    }

    private static Optional<Refusal> refusal(Mode mode, int number, List<Integer> opensAfter, Journey journey) {
        String name = mode.name();
        if (number < 1 || number > opensAfter.size()) {
            return Optional.of(BAD_REQUEST
                    .because("the " + name + " must be 1 to " + opensAfter.size())
                    .withCause("no-such-" + name, number, opensAfter.size()));
        }
        int level = opensAfter.get(number - 1);
        return journey.stars(level) > 0
                ? Optional.empty()
                : Optional.of(LOCKED.because(name + " " + number + " opens when level " + level + " is won")
                        .withCause(name + "-locked", level));
    }
}
