package dev.parlor.rooms.web;

import dev.parlor.engine.Mode;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.race.Race;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.texts.Texts;
import dev.parlor.players.identity.Player;
import dev.parlor.rooms.audience.Snapshot;
import dev.parlor.rooms.rules.ComputerSeat;
import dev.parlor.rooms.rules.Status;
import dev.parlor.site.Formats;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.support.RequestContextUtils;

/**
 * What a chat app shows of a link.
 *
 * @param request Spring's proxy, which stands for the request of the current thread
 */
@Component
record Previews(Texts texts, Settings settings, HttpServletRequest request) {
    /** With {@code isHistory} the room is over and its title cannot change, so the page takes that title too. */
    public record Preview(String title, String description, String origin, boolean isHistory) {}

    Preview ofGame(String game) {
        return new Preview(text(game + ".name"), text(game + ".tagline"), origin(), false);
    }

    /** Of a link that dares its reader to beat this run. */
    Preview ofGhost(Snapshot run, boolean timed) {
        Outcome result = run.result();
        Record player = run.players().get(0);
        if (result == null || player == null || result.score().orElse(0L) == 0) {
            return ofGame(run.game());
        }
        long score = result.score().orElseThrow();
        Object figure = timed
                ? new Formats(texts, settings.timeZone(), RequestContextUtils.getLocale(request)).stopwatch(score)
                : score;
        return new Preview(
                text("page.preview.ghost", nameOf(player), figure, text(run.game() + ".name")),
                text("page.preview.ghost.about"),
                origin(),
                false);
    }

    Preview ofRoom(Snapshot room) {
        String game = text(room.game() + ".name");
        List<String> names = room.players().stream()
                .filter(Objects::nonNull)
                .map(this::nameOf)
                .toList();
        if (room.status() == Status.WAITING) {
            boolean isRace = room.mode().equals(Race.MODE);
            return new Preview(
                    text(isRace ? "invite.from.race" : "invite.from", names.get(0), game),
                    text(isRace ? "page.preview.race" : room.game() + ".tagline"),
                    origin(),
                    false);
        }
        boolean isDuel = names.size() == 2 && room.seating() != Mode.Seating.ONE_SCREEN;
        String who = isDuel ? text("online.versus", names.get(0), names.get(1)) : names.get(0);
        boolean isOver = room.status() == Status.OVER;
        return new Preview(
                text("page.preview.title", who, game),
                text(isOver ? "page.preview.replay" : "page.preview.live"),
                origin(),
                isOver);
    }

    private String nameOf(Record occupant) {
        if (occupant instanceof Player player) {
            return player.deleted() ? text("player.deleted") : player.name();
        }
        return ((ComputerSeat.Shown) occupant)
                .opponent()
                .map(name -> text("house.named", text("house." + name)))
                .orElseGet(() -> text("page.preview.computer"));
    }

    private String origin() {
        String url = request.getRequestURL().toString();
        return settings.publicUrl().isEmpty()
                ? url.substring(0, url.length() - request.getRequestURI().length())
                : settings.publicUrl();
    }

    private String text(String key, Object... arguments) {
        return texts.getMessage(key, arguments, RequestContextUtils.getLocale(request));
    }
}
