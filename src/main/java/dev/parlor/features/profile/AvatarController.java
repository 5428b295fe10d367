package dev.parlor.features.profile;

import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
record AvatarController(Avatars avatars, Players players, GroupCommit commits, Limits limits) {
    record Picked(String avatar) {}

    record NamedAnimal(String animal, String name) {}

    /** The caller's present code, the animals, and how many there are of each later part of a code. */
    record Choices(String avatar, List<NamedAnimal> animals, int furs, int backgrounds, int eyes, int neckwear) {}

    /** With a look or a name the picture follows from its address, and is kept for long. The bare address follows the player. */
    @GetMapping("/assets/avatars/{id}.svg")
    ResponseEntity<String> picture(
            @PathVariable String id, @RequestParam Optional<String> look, @RequestParam Optional<String> name) {
        Optional<Avatar> named =
                look.map(code -> read(code, "look")).or(() -> name.map(text -> avatars.generated(id, text)));
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf("image/svg+xml"))
                .cacheControl(CacheControl.maxAge(named.isPresent() ? Duration.ofDays(30) : Duration.ofMinutes(10)))
                .body(named.or(() -> players.find(id).map(avatars::of))
                        .orElseGet(() -> Avatar.of(id))
                        .svg());
    }

    @Operation("The player's avatar, and the parts to choose from")
    @GetMapping("/api/me/avatar")
    Choices choices(Principal caller, Locale locale) {
        return new Choices(
                avatars.of(players.get(caller.getName())).code(),
                Stream.of(Animal.values())
                        .map(animal -> new NamedAnimal(animal.label(), avatars.nameOf(animal, locale)))
                        .toList(),
                Avatar.FURS.size() + 1,
                Avatar.BACKGROUNDS.size(),
                Avatar.EYES.size(),
                Avatar.NECKWEAR.size());
    }

    @Operation(value = "Pick an avatar", body = Picked.class)
    @PutMapping("/api/me/avatar")
    Player pick(Principal caller, HttpServletRequest request) throws IOException {
        return store(
                caller.getName(),
                read(Bodies.read(request, Picked.class).avatar, "avatar").code());
    }

    @Operation("Go back to the generated avatar")
    @DeleteMapping("/api/me/avatar")
    Player reset(Principal caller) {
        return store(caller.getName(), null);
    }

    private Player store(String playerId, @Nullable String code) {
        Problem.unlessAllowed(limits, Rate.AVATAR_CHANGES, playerId);
        commits.submit(() -> players.setAvatar(playerId, code)).join();
        return players.get(playerId);
    }

    private static Avatar read(String code, String field) {
        return Avatar.read(code)
                .orElseThrow(() -> Problem.badRequest(
                        field + " must be a code such as fox-0-3-1-2, from the parts that GET /api/me/avatar lists"));
    }
}
