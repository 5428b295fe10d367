package dev.parlor.features.party;

import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
record RoundController(PartyFinder finder, PartyReader reader, PartyGames games, Rounds rounds) {
    record Offers(List<PartyGames.Offer> games, List<Views.PlanView> programme) {}

    /** With {@code now}, running games get no grace. */
    record Ending(Optional<Boolean> now) {}

    record Games(List<RoundViews.GameView> games) {}

    @Operation("The games and formats that a party can play")
    @GetMapping("/api/party-games")
    Offers offers() {
        return new Offers(
                games.offers(),
                games.programme().stream().map(Views.PlanView::new).toList());
    }

    @Operation(value = "Begin a round", body = PartyGames.Request.class)
    @PostMapping("/api/parties/{party}/rounds")
    @ResponseStatus(HttpStatus.CREATED)
    Views.PartyView begin(@PathVariable String party, HttpServletRequest request) throws IOException {
        String id = finder.idToChange(party, request);
        rounds.begin(id, PartyFinder.callerOf(request), games.read(Bodies.read(request, PartyGames.Request.class)));
        return reader.party(id, request);
    }

    @Operation(value = "End a round early", body = Ending.class)
    @PostMapping("/api/parties/{party}/rounds/{number}/end")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void end(@PathVariable String party, @PathVariable int number, HttpServletRequest request) throws IOException {
        rounds.end(
                finder.idToChange(party, request),
                PartyFinder.callerOf(request),
                number,
                Bodies.read(request, Ending.class).now.orElse(false));
    }

    @Operation("The games of a round")
    @GetMapping("/api/parties/{party}/rounds/{number}/games")
    Games games(@PathVariable String party, @PathVariable int number, HttpServletRequest request) {
        return reader.read(
                finder.idOf(party, request), request, views -> new Games(new RoundViews(views, number).games()));
    }

    @Operation("Play the ready-made programme")
    @PostMapping("/api/parties/{party}/programme")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void playProgramme(@PathVariable String party, HttpServletRequest request) {
        rounds.playProgramme(finder.idToChange(party, request), PartyFinder.callerOf(request));
    }

    @Operation("Stop the programme")
    @DeleteMapping("/api/parties/{party}/programme")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void stopProgramme(@PathVariable String party, HttpServletRequest request) {
        rounds.stopProgramme(finder.idToChange(party, request), PartyFinder.callerOf(request));
    }
}
