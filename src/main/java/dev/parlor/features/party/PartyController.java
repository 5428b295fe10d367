package dev.parlor.features.party;

import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.texts.Texts;
import dev.parlor.site.links.Links;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
record PartyController(
        PartyFinder finder,
        PartyReader reader,
        PartyStore store,
        Hosting hosting,
        Membership membership,
        Links links,
        Texts texts,
        Clock clock) {
    record Naming(Optional<String> name) {}

    record OwnParties(List<Views.Summary> parties) {}

    private static final Duration RECENT = Duration.ofDays(7);
    private static final int MOST_LISTED = 5;

    @Operation(value = "Host a party", body = Naming.class)
    @PostMapping("/api/parties")
    @ResponseStatus(HttpStatus.CREATED)
    Views.PartyView create(HttpServletRequest request, Locale locale) throws IOException {
        finder.requireTurnedOn();
        String host = PartyFinder.callerOf(request);
        String name = Bodies.read(request, Naming.class)
                .name
                .map(hosting::allowedName)
                .orElseGet(() -> texts.getMessage("party.default-name", null, locale));
        return reader.party(hosting.create(host, name), request);
    }

    @Operation("A party, by its id or code")
    @GetMapping("/api/parties/{party}")
    Views.PartyView party(@PathVariable String party, HttpServletRequest request) {
        return reader.party(finder.idOf(party, request), request);
    }

    @Operation(value = "Change a party, as its host", body = Hosting.Edit.class)
    @PatchMapping("/api/parties/{party}")
    Views.PartyView edit(@PathVariable String party, HttpServletRequest request) throws IOException {
        String id = finder.idToChange(party, request);
        hosting.edit(id, PartyFinder.callerOf(request), Bodies.read(request, Hosting.Edit.class));
        return reader.party(id, request);
    }

    @Operation("End a party")
    @PostMapping("/api/parties/{party}/close")
    Views.PartyView close(@PathVariable String party, HttpServletRequest request) {
        String id = finder.idToChange(party, request);
        hosting.close(id, PartyFinder.callerOf(request));
        return reader.party(id, request);
    }

    @Operation("Begin a party afresh")
    @PostMapping("/api/parties/{party}/again")
    Views.PartyView again(@PathVariable String party, HttpServletRequest request) {
        return reader.party(hosting.again(finder.idToChange(party, request), PartyFinder.callerOf(request)), request);
    }

    @Operation(value = "A party's link and QR code", query = "origin")
    @GetMapping("/api/parties/{party}/invitation")
    Links.Link invitation(@PathVariable String party, HttpServletRequest request) {
        return links.to(
                "/p/" + store.read(finder.idOf(party, request)).heading().code(), request);
    }

    @Operation(value = "Join a party", body = Naming.class)
    @PostMapping("/api/parties/{party}/members")
    Views.PartyView join(@PathVariable String party, HttpServletRequest request) throws IOException {
        String id = finder.idToChange(party, request);
        membership.join(id, PartyFinder.callerOf(request), Bodies.read(request, Naming.class).name);
        return reader.party(id, request);
    }

    @Operation(value = "Change a member", body = Membership.Edit.class)
    @PatchMapping("/api/parties/{party}/members/{player}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void editMember(@PathVariable String party, @PathVariable String player, HttpServletRequest request)
            throws IOException {
        membership.edit(
                finder.idToChange(party, request),
                PartyFinder.callerOf(request),
                player,
                Bodies.read(request, Membership.Edit.class));
    }

    @Operation("Leave a party, or remove a member")
    @DeleteMapping("/api/parties/{party}/members/{player}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(@PathVariable String party, @PathVariable String player, HttpServletRequest request) {
        membership.remove(finder.idToChange(party, request), PartyFinder.callerOf(request), player);
    }

    @Operation("The player's parties")
    @GetMapping("/api/me/parties")
    OwnParties own(HttpServletRequest request) {
        finder.requireTurnedOn();
        String player = PartyFinder.callerOf(request);
        return new OwnParties(store.recentOf(player, clock.millis() - RECENT.toMillis(), MOST_LISTED).stream()
                .flatMap(id -> reader
                        .read(
                                id,
                                request,
                                views -> Optional.of(views.summary()).filter(summary -> isIn(views.state(), player)))
                        .stream())
                .toList());
    }

    private static boolean isIn(PartyState state, String playerId) {
        return state.party().next().isEmpty()
                && (state.isHost(playerId) || state.presentMember(playerId).isPresent());
    }
}
