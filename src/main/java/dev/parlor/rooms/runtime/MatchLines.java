package dev.parlor.rooms.runtime;

import dev.parlor.players.contacts.Contacts;
import dev.parlor.rooms.journal.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Two players of whom one has blocked the other must not meet, so the same quick match may wait in several lines, one room in each. */
@Component
record MatchLines(Journal journal, Contacts contacts) {
    static final int MOST_LINES = 8;

    /**
     * What a player who asks finds.
     *
     * @param rooms those that they may enter, their own first
     * @param line where their room waits if none of those takes them; empty if every line is held by somebody whom they must not meet
     */
    record Choice(List<String> rooms, Optional<String> line) {}

    Choice of(String matchKey, String playerId) {
        List<String> lines = IntStream.range(0, MOST_LINES)
                .mapToObj(line -> line == 0 ? matchKey : matchKey + " " + line)
                .toList();
        var free = new ArrayList<>(lines);
        var rooms = new ArrayList<String>();
        for (Journal.Waiting waiting : journal.roomsWaitingFor(lines)) {
            if (waiting.playerId().equals(playerId)) {
                rooms.add(0, waiting.room());
            } else if (contacts.keepsApart(playerId, waiting.playerId())) {
                free.remove(waiting.line());
            } else {
                rooms.add(waiting.room());
            }
        }
        return new Choice(rooms, free.stream().findFirst());
    }
}
