package dev.parlor.features.party;

import dev.parlor.engine.party.Score;
import dev.parlor.platform.http.Askers;
import dev.parlor.platform.http.Csv;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** A party's table for a spreadsheet: a row a member, and three columns a round. */
@RestController
record ResultsDownload(PartyFinder finder, PartyReader reader, Limits limits) {
    @Operation("Download a party's results")
    @GetMapping("/api/parties/{party}/results.csv")
    void download(@PathVariable String party, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        String id = finder.idOf(party, request);
        Problem.unlessAllowed(limits, Rate.PARTY_EXPORTS, Askers.of(request));
        Views.PartyView view = reader.party(id, request);
        var teams = new HashMap<String, Integer>();
        view.members()
                .forEach(member -> member.team()
                        .ifPresent(team -> teams.put(member.player().id(), team + 1)));
        var header = new ArrayList<Object>(List.of("rank", "name", "team", "points"));
        var rounds = new ArrayList<Map<String, RoundViews.Line>>();
        for (RoundViews.RoundView round : view.rounds()) {
            String title = round.number() + " " + round.plan().game() + " "
                    + Json.MAPPER.convertValue(round.plan().format(), String.class);
            header.addAll(List.of(title + " rank", title + " result", title + " points"));
            rounds.add(round.standings().stream()
                    .collect(Collectors.toMap(line -> line.player().id(), line -> line)));
        }
        try (var csv = new Csv(response, "party-" + view.summary().code() + ".csv")) {
            csv.row(header.toArray());
            for (Views.Line line : view.standings()) {
                String player = line.player().id();
                var cells = new ArrayList<Object>(List.of(
                        line.rank(), line.player().name(), Optional.ofNullable(teams.get(player)), line.value()));
                for (Map<String, RoundViews.Line> round : rounds) {
                    Optional<RoundViews.Line> own = Optional.ofNullable(round.get(player));
                    cells.addAll(List.of(
                            own.map(RoundViews.Line::rank),
                            own.map(ResultsDownload::resultOf),
                            own.map(RoundViews.Line::points)));
                }
                csv.row(cells.toArray());
            }
        }
    }

    /** One column may hold both times and parts, so those say what they are. */
    private static Object resultOf(RoundViews.Line line) {
        Optional<Integer> outOf = line.run().flatMap(RoundViews.Run::outOf);
        if (outOf.isPresent()) {
            return line.value() + " of " + outOf.get();
        }
        return line.run().flatMap(RoundViews.Run::unit).equals(Optional.of(Score.Unit.MS))
                ? line.value() + " ms"
                : line.value();
    }
}
