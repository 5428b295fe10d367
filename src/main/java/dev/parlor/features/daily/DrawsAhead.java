package dev.parlor.features.daily;

import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.time.DeadlineOwner;
import dev.parlor.platform.time.Deadlines;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Has today's and tomorrow's challenges drawn, soon after a start and at each midnight, so that nobody waits for a draw. */
@Component
record DrawsAhead(Deadlines deadlines, GroupCommit commits, Dailies dailies, Calendar calendar)
        implements DeadlineOwner {
    private static final String NEXT = "next";

    /** The first draw waits this long, so that it does not slow the start. */
    private static final Duration AFTER_START = Duration.ofSeconds(15);

    @Override
    public String name() {
        return "daily-draws";
    }

    /** A start may bring a new game, or follow a crash in the middle of a draw. */
    @EventListener(ApplicationReadyEvent.class)
    @SuppressWarnings("FutureReturnValueIgnored") // If it fails, the first player to ask has the challenge drawn.
    void setFirst() {
        commits.submit(() -> deadlines.setAfter(this, NEXT, "", AFTER_START));
    }

    @Override
    public void expire(String subject, String detail) {
        LocalDate today = calendar.today();
        deadlines.setAt(this, NEXT, "", calendar.endOf(today));
        commits.whenDurable(() -> List.of(today, today.plusDays(1)).forEach(dailies::drawFor));
    }
}
