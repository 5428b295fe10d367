package dev.parlor.features.party.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.party.Score;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Rounds of 2 to 200 members, who come and go while their games end at random. */
class RoundPropertiesTest {
    private static final int STEPS = 150;

    @Property(seed = "1", tries = 20)
    void anArenaPairsEverybodyWhoCanBeAndNobodyWrongly(
            @ForAll @IntRange(min = 2, max = 200) int size, @ForAll long key) {
        var random = new Random(key);
        var evening = new Evening(size);
        evening.begin(Format.ARENA);

        for (int step = 0; step < STEPS; step++) {
            stir(evening, random);
            var before = new Arena(evening.round());
            Party party = evening.party;
            long playing = party.present().stream().filter(party::plays).count();
            for (RoundGame game : evening.pass(100)) {
                int first = game.members().get(0);
                int second = game.members().get(1);
                assertThat(game.members()).allMatch(party::plays);
                assertThat(playing == 2 || mayMeet(before, first, second))
                        .as("not the last opponent")
                        .isTrue();
                assertThat(before.tallyOf(first).firstMoves())
                        .isLessThanOrEqualTo(before.tallyOf(second).firstMoves());
            }
            List<Integer> busy = busyIn(evening);
            assertThat(busy).doesNotHaveDuplicates();
            List<Integer> waiting = party.present().stream()
                    .filter(member -> party.plays(member) && !busy.contains(member))
                    .toList();
            waiting.forEach(
                    one -> assertThat(waiting).noneMatch(other -> !one.equals(other) && mayMeet(before, one, other)));
        }
        assertIsATable(evening.round());
    }

    @Property(seed = "2", tries = 25)
    void theOddOneOutIsPairedNextTimeAndSidesStayEven(
            @ForAll @IntRange(min = 1, max = 99) int pairs, @ForAll long key) {
        var random = new Random(key);
        var evening = new Evening(2 * pairs + 1);
        evening.begin(Format.ARENA);

        for (int turn = 0; turn < 12; turn++) {
            var waiting = new ArrayList<>(evening.party.present());
            waiting.removeAll(busyIn(evening));
            assertThat(waiting).hasSize(1);
            evening.round().running().forEach(game -> endAtRandom(evening, game, random));
            evening.pass(100);
            assertThat(busyIn(evening)).containsAll(waiting);
        }
        var arena = new Arena(evening.round());
        assertThat(evening.party.present())
                .allMatch(member -> Math.abs(arena.tallyOf(member).firstMoves()) <= 3);
    }

    @Property(seed = "3", tries = 20)
    void aKnockoutEndsWithOneWinnerAndEveryoneElseBeatenOnce(
            @ForAll @IntRange(min = 2, max = 200) int size, @ForAll long key) {
        var random = new Random(key);
        var evening = new Evening(size);
        evening.begin(Format.KNOCKOUT);

        while (!evening.round().isOver()) {
            assertThat(busyIn(evening))
                    .isNotEmpty()
                    .doesNotHaveDuplicates()
                    .doesNotContainAnyElementsOf(withNobody(new Bracket(evening.round()).out()));
            stir(evening, random);
            evening.pass(100);
        }

        Round round = evening.round();
        assertThat(round.entrants()).hasSize(size);
        assertThat(new Bracket(round).out())
                .hasSize(size - 1)
                .doesNotContain(round.finalPlaces().get(0).member());
        assertThat(round.games().stream().collect(Collectors.groupingBy(game -> Set.copyOf(game.members()))))
                .hasSize(size - 1)
                .allSatisfy((pair, games) ->
                        assertThat(games).extracting(RoundGame::members).doesNotHaveDuplicates());
        assertIsATable(round);
    }

    @Property(seed = "4", tries = 40)
    void ifTheBetterSeedAlwaysWinsTheTableIsInTheOrderOfTheSeeds(@ForAll @IntRange(min = 2, max = 200) int size) {
        var evening = new Evening(size);
        evening.begin(Format.KNOCKOUT);

        while (!evening.round().isOver()) {
            evening.round().running().forEach(game -> evening.win(Collections.min(game.members())));
            evening.pass(100);
        }

        assertThat(evening.round().finalPlaces()).extracting(Place::member).isSorted();
        assertThat(evening.round().finalPlaces())
                .allMatch(place -> place.rank() == Integer.highestOneBit(place.member()) + 1);
    }

    @Property(seed = "5", tries = 25)
    void aDealGivesEachMemberOneBoardHoweverOftenTheyComeAndGo(
            @ForAll @IntRange(min = 2, max = 200) int size, @ForAll long key) {
        var random = new Random(key);
        var evening = new Evening(size);
        evening.begin(Format.DEAL);

        for (int step = 0; step < STEPS && !evening.round().isOver(); step++) {
            comeOrGo(evening, random);
            evening.round().running().stream()
                    .findAny()
                    .ifPresent(game -> evening.finishRun(game.members().get(0), Score.points(random.nextInt(20))));
            evening.pass(100);
            assertThat(evening.round().games().stream()
                            .map(game -> game.members().get(0)))
                    .doesNotHaveDuplicates()
                    .containsAll(evening.party.present().stream()
                            .filter(evening.party::plays)
                            .toList());
        }
        assertIsATable(evening.round());
    }

    private static void assertIsATable(Round round) {
        List<Place> places = round.places();
        assertThat(places).extracting(Place::member).containsExactlyInAnyOrderElementsOf(round.entrants());
        assertThat(places).extracting(Place::value).isSortedAccordingTo(Comparator.reverseOrder());
        for (Place place : places) {
            assertThat(place.rank())
                    .isEqualTo(1
                            + places.stream()
                                    .filter(other -> other.rank() < place.rank())
                                    .count());
            assertThat((long) place.points())
                    .isIn(
                            0L,
                            1
                                    + places.stream()
                                            .filter(other -> other.rank() > place.rank())
                                            .count());
        }
    }

    private static boolean mayMeet(Arena arena, int one, int other) {
        return arena.tallyOf(one).lastOpponent() != other
                && arena.tallyOf(other).lastOpponent() != one;
    }

    private static List<Integer> busyIn(Evening evening) {
        return evening.round().running().stream()
                .flatMap(game -> game.members().stream())
                .toList();
    }

    /** AssertJ takes no empty list of things to look for. */
    private static List<Integer> withNobody(Set<Integer> members) {
        return Stream.concat(members.stream(), Stream.of(Tally.NOBODY)).toList();
    }

    private static void stir(Evening evening, Random random) {
        comeOrGo(evening, random);
        for (RoundGame game : evening.round().running()) {
            if (random.nextInt(8) == 0) {
                endAtRandom(evening, game, random);
            } else if (random.nextInt(200) == 0) {
                evening.end(game, Outcome.winFor(random.nextInt(2), Reason.NO_SHOW), 0, 0);
            }
        }
    }

    private static void comeOrGo(Evening evening, Random random) {
        if (random.nextInt(10) == 0) {
            evening.join();
        } else if (random.nextInt(3) == 0) {
            Member.Status status = random.nextBoolean()
                    ? Member.Status.PLAYING
                    : List.of(Member.Status.values()).get(random.nextInt(4));
            evening.take(new PartyEvent.StatusSet(
                    random.nextInt(evening.party.members().size()), status));
        }
    }

    private static void endAtRandom(Evening evening, RoundGame game, Random random) {
        Outcome outcome = random.nextBoolean()
                ? Outcome.noWinner(Reason.DRAW)
                : Outcome.winFor(random.nextInt(2), Reason.TIMEOUT);
        evening.end(game, outcome, random.nextInt(3), random.nextInt(3));
    }
}
