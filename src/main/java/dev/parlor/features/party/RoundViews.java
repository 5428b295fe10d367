package dev.parlor.features.party;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.party.Score;
import dev.parlor.features.party.rules.Arena;
import dev.parlor.features.party.rules.Bracket;
import dev.parlor.features.party.rules.Format;
import dev.parlor.features.party.rules.Match;
import dev.parlor.features.party.rules.Place;
import dev.parlor.features.party.rules.Round;
import dev.parlor.features.party.rules.RoundGame;
import dev.parlor.features.party.rules.Tables;
import dev.parlor.players.identity.Player;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One round as anyone may see it. Its deal never shows. */
final class RoundViews {
    /** The games are the leading ones that are running, and only a knockout has a bracket. */
    record RoundView(
            int number,
            @JsonUnwrapped Views.PlanView plan,
            String status,
            Round.Phase phase,
            Optional<Long> until,
            long graceMs,
            List<Line> standings,
            List<GameView> games,
            Optional<List<List<MatchView>>> bracket) {}

    /** The points are what the round adds to the party's table, or would add if it ended now. */
    record Line(
            int rank,
            Player player,
            long value,
            int points,
            Optional<Run> run,
            Optional<ArenaTally> tally,
            Optional<Boolean> out) {}

    /** It has no unit until its first move. */
    record Run(String room, boolean done, Optional<Score.Unit> unit, Optional<Integer> outOf) {}

    record ArenaTally(int wins, int draws, int losses, boolean doubled) {}

    record GameView(String room, List<Player> players, Optional<Outcome> result) {}

    /** A place is null for a bye, and while it is still played for. The winner is a player's id. */
    record MatchView(
            List<@Nullable Player> players,
            Optional<String> winner,
            List<String> rooms,
            @JsonInclude(Include.NON_DEFAULT) boolean onTime) {}

    private static final int LEADING_GAMES = 4;

    private final Views views;
    private final int number;
    private final Round round;
    private final Format format;

    RoundViews(Views views, int number) {
        this.views = views;
        this.number = number;
        round = views.state().round(number);
        format = round.plan().format();
    }

    RoundView round() {
        List<Place> places = Tables.ofRound(views.state().party(), round);
        Optional<Bracket> bracket =
                Optional.of(round).filter(same -> format == Format.KNOCKOUT).map(Bracket::new);
        return new RoundView(
                number,
                new Views.PlanView(round.plan()),
                round.isOver() ? "over" : "playing",
                round.phase(),
                Optional.of(round.until()).filter(until -> until != Round.NEVER),
                format.graceMs,
                lines(places, bracket.map(Bracket::out)),
                format == Format.DEAL ? List.of() : leadingGames(places),
                bracket.map(known -> known.stages().stream()
                        .map(stage -> stage.stream().map(this::match).toList())
                        .toList()));
    }

    /** In the order of opening. */
    List<GameView> games() {
        return round.games().stream().map(this::game).toList();
    }

    private List<Line> lines(List<Place> places, Optional<Set<Integer>> out) {
        Map<Integer, RoundGame> runs = format == Format.DEAL
                ? round.games().stream()
                        .collect(Collectors.toMap(game -> game.members().get(0), game -> game))
                : Map.of();
        Optional<Arena> arena =
                Optional.of(round).filter(same -> format == Format.ARENA).map(Arena::new);
        return places.stream()
                .map(place -> new Line(
                        place.rank(),
                        views.player(place.member()),
                        place.value(),
                        place.points(),
                        Optional.ofNullable(runs.get(place.member())).map(RoundViews::run),
                        arena.map(known -> known.tallyOf(place.member()))
                                .map(tally ->
                                        new ArenaTally(tally.wins(), tally.draws(), tally.losses(), tally.isDoubled())),
                        out.map(members -> members.contains(place.member()))))
                .toList();
    }

    private List<GameView> leadingGames(List<Place> places) {
        Map<Integer, Integer> ranks = places.stream().collect(Collectors.toMap(Place::member, Place::rank));
        return round.running().stream()
                .sorted(Comparator.comparingInt(game -> game.members().stream()
                        .mapToInt(member -> ranks.getOrDefault(member, places.size()))
                        .sum()))
                .limit(LEADING_GAMES)
                .map(this::game)
                .toList();
    }

    private GameView game(RoundGame game) {
        return new GameView(
                game.room(), game.members().stream().map(views::player).toList(), game.outcome());
    }

    private MatchView match(Match match) {
        var players = new ArrayList<@Nullable Player>();
        match.members().forEach(member -> players.add(member.map(views::player).orElse(null)));
        return new MatchView(
                players,
                match.winner().map(views.state().roster()::playerOf),
                match.games().stream().map(RoundGame::room).toList(),
                match.isWonOnTime());
    }

    private static Run run(RoundGame game) {
        Optional<Score> score = game.report().score();
        return new Run(
                game.room(),
                game.isOver(),
                score.map(Score::unit),
                score.map(Score::outOf).filter(parts -> parts > 0));
    }
}
