package dev.parlor.features.party;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.features.party.rules.Member;
import dev.parlor.features.party.rules.Party;
import dev.parlor.features.party.rules.Tables;
import dev.parlor.platform.json.Json;
import dev.parlor.players.identity.Players;
import dev.parlor.players.notices.Topic;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code party-member:<id>} is what one phone needs: the heads of the tables, and its player's own part. So a full party sends little. */
@Component
record MemberTopic(PartyStore store, PartyFinder finder, Players players) implements Topic {
    /** Each subscriber is shown only their own of {@code own}. */
    record State(
            @JsonUnwrapped Views.Summary summary,
            Optional<RoundViews.RoundView> round,
            int entrants,
            List<Views.Line> standings,
            List<Tables.TeamPlace> teamStandings,
            Map<String, Own> own) {}

    /** The room is that of a game that they are to play now. */
    record Own(
            Member.Status status,
            Views.MemberView member,
            Optional<String> room,
            Optional<RoundViews.Line> inRound,
            Optional<Views.Line> inParty) {}

    private static final int LEADERS = 5;

    @Override
    public String name() {
        return "party-member";
    }

    @Override
    public State read(String id) {
        finder.requireTurnedOn();
        var views = new Views(store.read(id), players);
        Party party = views.state().party();
        Optional<RoundViews.RoundView> round = party.lastRound()
                .map(last -> new RoundViews(views, party.rounds().size()).round());
        List<RoundViews.Line> inRound =
                round.map(RoundViews.RoundView::standings).orElse(List.of());
        List<Views.Line> inParty = views.standings();
        return new State(
                views.summary(),
                round.map(MemberTopic::headOf),
                inRound.size(),
                head(inParty),
                Tables.ofTeams(party),
                everyonesOwn(views, inRound, inParty));
    }

    @Override
    public JsonNode shownTo(String playerId, JsonNode state) {
        ObjectNode shown = Json.MAPPER.createObjectNode().setAll((ObjectNode) state);
        return shown.set("own", state.path("own").get(playerId));
    }

    private static Map<String, Own> everyonesOwn(Views views, List<RoundViews.Line> inRound, List<Views.Line> inParty) {
        Party party = views.state().party();
        var rooms = new HashMap<Integer, String>();
        party.liveRound()
                .ifPresent(round -> round.running()
                        .forEach(game -> game.members().forEach(member -> rooms.put(member, game.room()))));
        Map<String, RoundViews.Line> roundLines =
                inRound.stream().collect(Collectors.toMap(line -> line.player().id(), line -> line));
        Map<String, Views.Line> partyLines =
                inParty.stream().collect(Collectors.toMap(line -> line.player().id(), line -> line));
        var own = new HashMap<String, Own>();
        for (int member = 0; member < party.members().size(); member++) {
            String player = views.state().roster().playerOf(member);
            own.put(
                    player,
                    new Own(
                            party.members().get(member).status(),
                            views.member(member),
                            Optional.ofNullable(rooms.get(member)),
                            Optional.ofNullable(roundLines.get(player)),
                            Optional.ofNullable(partyLines.get(player))));
        }
        return own;
    }

    private static RoundViews.RoundView headOf(RoundViews.RoundView round) {
        return new RoundViews.RoundView(
                round.number(),
                round.plan(),
                round.status(),
                round.phase(),
                round.until(),
                round.graceMs(),
                head(round.standings()),
                round.games(),
                Optional.empty());
    }

    private static <T> List<T> head(List<T> table) {
        return table.stream().limit(LEADERS).toList();
    }
}
