package dev.parlor.rooms.audience;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.parlor.engine.Mode;
import dev.parlor.engine.events.Outcome;
import dev.parlor.players.identity.Player;
import dev.parlor.rooms.rules.Clocks;
import dev.parlor.rooms.rules.Presence;
import dev.parlor.rooms.rules.Series;
import dev.parlor.rooms.rules.Status;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A room as one viewer may see it. docs/api.md describes the fields. */
public record Snapshot(
        String type,
        Optional<String> id,
        String room,
        String game,
        String mode,
        @JsonRawValue String options,
        Mode.Seating seating,
        int version,
        long at,
        @Nullable Integer seat,
        Status status,
        List<@Nullable Record> players,
        Object view,
        @Nullable Outcome result,
        List<Integer> moves,
        long idleSince,
        int spectators,
        Optional<Clocks> clocks,
        Optional<Integer> drawOffer,
        Optional<List<Presence>> presence,
        Optional<Series> series,
        Optional<Integer> rematchOffer,
        Optional<String> next,
        Optional<Boolean> nextGone,
        Optional<String> code,
        Optional<Integer> takeBackRequest,
        Optional<Player> keptFor) {}
