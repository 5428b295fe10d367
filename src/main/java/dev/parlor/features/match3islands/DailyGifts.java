package dev.parlor.features.match3islands;

import dev.parlor.features.daily.DailyListener;
import dev.parlor.games.match3.adventure.Gifts;
import dev.parlor.games.match3.adventure.Gifts.Gift;
import dev.parlor.players.identity.Players;
import dev.parlor.players.progress.ProgressStore;
import java.time.LocalDate;
import java.util.List;
import org.springframework.stereotype.Component;

/** Gives the day's boosters for any game's daily challenge. They are counters of progress, which deletion, merging and the export cover. */
@Component
record DailyGifts(Players players, ProgressStore progress) implements DailyListener {
    static List<Gift> of(LocalDate day, int streak) {
        return Gifts.of(day.toString(), day.toEpochDay(), streak);
    }

    @Override
    public void completed(String playerId, LocalDate day, int streak) {
        if (!players.lock(playerId).deleted()) {
            progress.apply(
                    playerId,
                    Islands.GAME,
                    of(day, streak).stream().map(Gift::change).toList());
        }
    }
}
