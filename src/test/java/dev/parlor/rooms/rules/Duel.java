package dev.parlor.rooms.rules;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Duels;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.progress.Progress;
import dev.parlor.games.marks.tictactoe.TicTacToe;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A room of tic-tac-toe for two friends as pure functions, with a clock that stands still until a test moves it. */
final class Duel<S> {
    RoomState<S> state;
    long now = 1_000_000;

    /** Of either seat. */
    Presence presence = new Presence(true, 0);

    private final Rulebook<S> book;

    private Duel(Ruleset<S> game, Terms terms, boolean isJoined) {
        book = Rulebook.of("tictactoe", game.in(Duels.FRIEND));

        var opening = new Opening(Duels.FRIEND, new Mode.NoOptions(), Progress.NONE, context());
        var events = new ArrayList<Event>(List.of(terms.created(Duels.FRIEND, null), new RoomEvent.Joined(0)));
        if (isJoined) {
            events.add(new RoomEvent.Joined(1));
        }
        events.addAll(((Decision.Accepted) game.open(opening)).events());
        state = RoomState.start(book.mode(), new Step(1, now, 0, null, events));
    }

    static Duel<?> on(Clocks clocks) {
        return new Duel<>(
                new TicTacToe(),
                new Terms(Mode.Seating.INVITATION, Optional.ofNullable(clocks), Optional.empty(), false, false),
                true);
    }

    /** Takes the options as a client sends them. */
    static Duel<?> with(Map<String, ?> options) {
        return new Duel<>(new TicTacToe(), termsOf(options), true);
    }

    static Duel<?> waitingWith(Map<String, ?> options) {
        return new Duel<>(new TicTacToe(), termsOf(options), false);
    }

    private static Terms termsOf(Map<String, ?> options) {
        return Terms.of(new TicTacToe(), Duels.FRIEND, Json.MAPPER.convertValue(options, Duels.WithFriend.class));
    }

    Decision place(int cell, long afterMs, long lagMs) {
        now += afterMs;
        return play(
                state.rules().turn(state.position()).orElseThrow(),
                book.commands().read(Json.MAPPER.valueToTree(Match.place(cell)), ""),
                lagMs);
    }

    Decision play(int seat, Command command, long lagMs) {
        Decision decision = referee(lagMs).decide(seat, command);
        if (decision instanceof Decision.Accepted accepted) {
            take(seat, accepted.events());
        }
        return decision;
    }

    void take(Integer seat, List<Event> events) {
        state = state.after(new Step(state.version() + 1, now, seat, null, events));
    }

    Referee<S> referee(long lagMs) {
        return new Referee<>(state, context(), new Lag(lagMs, 0), seat -> presence, () -> "next");
    }

    private Context context() {
        return new Context(now, new Seed(1, 2));
    }
}
