package dev.parlor.players.identity;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.Locale;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PlayerController {
    record Creation(Optional<String> name, Optional<Boolean> bot) {}

    record Name(String name) {}

    /** Only the player is told of their ban. */
    record Me(
            @JsonUnwrapped Player player,
            @JsonInclude(Include.NON_DEFAULT) boolean banned) {}

    private final Players players;
    private final Guests guests;

    PlayerController(Players players, Guests guests) {
        this.players = players;
        this.guests = guests;
    }

    @Operation(value = "Make a guest or a bot, with its token", body = Creation.class)
    @PostMapping("/api/players")
    @ResponseStatus(HttpStatus.CREATED)
    Guests.NewPlayer create(HttpServletRequest request, Locale locale) throws IOException {
        Creation asked = Bodies.read(request, Creation.class);
        return guests.create(asked.name(), asked.bot().orElse(false), locale, request.getRemoteAddr());
    }

    @Operation("The player")
    @GetMapping("/api/me")
    Me me(Principal caller) {
        Player player = players.get(caller.getName());
        return new Me(player, player.banned());
    }

    @Operation(value = "Rename the player", body = Name.class)
    @PatchMapping("/api/me")
    Player rename(HttpServletRequest request, Principal caller) throws IOException {
        return guests.rename(caller.getName(), Bodies.read(request, Name.class).name());
    }

    @Operation("A generated name")
    @GetMapping("/api/names/suggestion")
    Name suggestion(Locale locale) {
        return new Name(guests.suggestName(locale));
    }
}
