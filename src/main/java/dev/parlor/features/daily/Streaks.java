package dev.parlor.features.daily;

import dev.parlor.rooms.parents.RoomEnds;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Service;

/** Tells other features how a player stands with the daily challenges. */
@Service
public class Streaks {
    /** The open games are those whose challenge can still be completed today. */
    public record Standing(int streak, boolean isDoneToday, List<String> open) {}

    private final Attempts attempts;
    private final Dailies dailies;
    private final RoomEnds ends;

    Streaks(Attempts attempts, Dailies dailies, RoomEnds ends) {
        this.attempts = attempts;
        this.dailies = dailies;
        this.ends = ends;
    }

    /** It waits until every end that the player was told of has reached the {@link DailyListener}s. */
    public Standing of(String playerId, LocalDate today) {
        ends.settle(playerId).ifPresent(CompletableFuture::join);
        List<LocalDate> days = attempts.daysCompleted(playerId);
        List<String> open = dailies.offered().stream()
                .map(daily -> daily.name())
                .filter(game -> isOpen(attempts.find(playerId, today.toString(), game)))
                .toList();
        return new Standing(Streak.of(days, today).current(), days.contains(today), open);
    }

    private static boolean isOpen(Optional<Attempts.Attempt> attempt) {
        return attempt.isEmpty() || attempt.get().status() == Attempts.Status.PLAYING;
    }
}
