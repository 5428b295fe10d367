package dev.parlor.features.party;

import dev.parlor.engine.party.PartyDeal;
import dev.parlor.engine.party.Score;
import dev.parlor.features.party.rules.PartyEvent;
import dev.parlor.features.party.rules.Report;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.Bulk;
import dev.parlor.platform.storage.Write;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.opening.RoomListener;
import dev.parlor.rooms.rules.Clocks;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Rulebook;
import dev.parlor.rooms.rules.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** How each running game of a party stands. A report commits with the room's step, and so takes no lock on the party. */
@Component
record GameReports(Bulk bulk) implements RoomListener, Write.Writer<GameReports.Row> {
    record Row(String room, Report report) {}

    Map<String, Report> of(String partyId) {
        return bulk
                .query(
                        "SELECT room_id, report FROM party_game WHERE party_id = ?",
                        (row, index) ->
                                new Row(row.getString(1), Json.MAPPER.readValue(row.getString(2), Report.class)),
                        partyId)
                .stream()
                .collect(Collectors.toMap(Row::room, Row::report));
    }

    List<String> partiesWithEnds() {
        return bulk.query("SELECT DISTINCT party_id FROM party_game WHERE ended", (row, index) -> row.getString(1));
    }

    /** For the transaction that stores a party's events. */
    void follow(String partyId, List<PartyEvent> events) {
        bulk.update(
                "INSERT INTO party_game (room_id, party_id, report, ended) VALUES (?, ?, '{}', FALSE)",
                events.stream().filter(PartyEvent.GameOpened.class::isInstance),
                opened -> Bulk.row(((PartyEvent.GameOpened) opened).room(), partyId));
        bulk.update(
                "DELETE FROM party_game WHERE room_id = ?",
                events.stream().filter(PartyEvent.GameEnded.class::isInstance),
                ended -> Bulk.row(((PartyEvent.GameEnded) ended).room()));
    }

    @Override
    public void stepped(History<?> history, Step step, RoomState<?> next, Append into) {
        if (next.isInParty()) {
            Report report = reportOf(history.book(), next);
            if (!report.equals(reportOf(history.book(), history.state()))) {
                into.alongside(this, new Row(history.room().id(), report));
            }
        }
    }

    @Override
    public void write(List<Row> rows) {
        bulk.update(
                "UPDATE party_game SET report = ?, ended = ? WHERE room_id = ?",
                rows.stream(),
                row -> Bulk.row(Json.write(row.report), row.report.end().isPresent(), row.room));
    }

    @Override
    public boolean usesJpa(Row row) {
        return false;
    }

    @SuppressWarnings("unchecked") // A room's state is of its own rulebook.
    private static <S> Report reportOf(Rulebook<S> book, RoomState<?> state) {
        Optional<Score> score = book.mode().setup() instanceof PartyDeal<S> deal
                        && state.table().moves().get(0) > 0
                ? Optional.of(deal.dealer().score((S) state.position()))
                : Optional.empty();
        List<Long> leftMs =
                Optional.ofNullable(state.clocks()).map(Clocks::leftMs).orElse(List.of());
        return new Report(
                score,
                Optional.ofNullable(state.table().result())
                        .map(outcome -> new Report.End(outcome, leftMs, state.lastStepAt())));
    }
}
