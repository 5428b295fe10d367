package dev.parlor.rooms.journal;

import dev.parlor.rooms.rules.Rulebook;
import dev.parlor.rooms.rules.Step;
import java.util.List;
import java.util.function.Consumer;

/** Reads a room's stored steps a page at a time. A long room's steps together would take hundreds of megabytes. */
public final class StepPages {
    private static final int FIRST_STEPS = 32;
    private static final int MOST_STEPS = 250;

    /** A page has fewer steps where those of the page before were large. */
    private static final long PAGE_CHARACTERS = 250_000;

    private final Journal journal;
    private final Rulebook<?> book;
    private final String room;
    private final int upToVersion;
    private int afterVersion;
    private int size = FIRST_STEPS;
    private boolean hasNext = true;

    public StepPages(Journal journal, Rulebook<?> book, String room, int afterVersion, int upToVersion) {
        this.journal = journal;
        this.book = book;
        this.room = room;
        this.afterVersion = afterVersion;
        this.upToVersion = upToVersion;
    }

    /** The last page may turn out to be empty. */
    public boolean hasNext() {
        return hasNext;
    }

    public List<Step> next() {
        List<StoredStep> page = journal.steps(room, afterVersion, Math.min(upToVersion, afterVersion + size));
        afterVersion += page.size();
        hasNext = page.size() == size && afterVersion < upToVersion;
        long characters =
                page.stream().mapToLong(step -> step.events().length()).sum();
        size = (int) Math.max(1, Math.min(MOST_STEPS, PAGE_CHARACTERS * page.size() / Math.max(1, characters)));
        return page.stream()
                .map(stored -> new Step(
                        stored.version(),
                        stored.at(),
                        stored.seat(),
                        stored.requestId(),
                        book.events().readStored(stored.events())))
                .toList();
    }

    void forEachRemaining(Consumer<Step> action) {
        while (hasNext) {
            next().forEach(action);
        }
    }
}
