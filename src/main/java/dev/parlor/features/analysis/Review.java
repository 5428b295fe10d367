package dev.parlor.features.analysis;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.engine.Analyst;
import dev.parlor.platform.http.Problem;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.StepPages;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** The analysis of a room, with each move tied to its step. */
record Review(List<Move> moves, String record) {
    record Move(int version, @JsonUnwrapped Analyst.Move judged) {}

    /** The room is over, and its game has an analyst. */
    static <S> Review of(History<S> room, BooleanSupplier timeIsUp) {
        Analyst<S> analyst = room.book().rules().analyst().orElseThrow();
        // The version of each move that stands: one that was taken back gives its place to the next.
        var versions = new ArrayList<Integer>();
        RoomState<S> state = null;
        for (StepPages pages = room.steps(0, Integer.MAX_VALUE); pages.hasNext(); ) {
            for (Step step : pages.next()) {
                state = state == null ? RoomState.start(room.book().mode(), step) : state.after(step);
                int count = analyst.countMoves(state.position());
                versions.subList(Math.min(count, versions.size()), versions.size())
                        .clear();
                versions.addAll(Collections.nCopies(count - versions.size(), step.version()));
            }
        }
        if (state == null) {
            throw Problem.notFound("there is no such room");
        }
        Analyst.Analysis analysis =
                analyst.analyse(state.position(), requireNonNull(state.table().result()), timeIsUp);
        return new Review(
                IntStream.range(0, versions.size())
                        .mapToObj(index ->
                                new Move(versions.get(index), analysis.moves().get(index)))
                        .toList(),
                analysis.record());
    }
}
