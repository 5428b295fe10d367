package dev.parlor.features.slowgames;

import static dev.parlor.engine.Refusal.Code.LOCKED;
import static java.util.Objects.requireNonNull;

import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.time.DeadlineOwner;
import dev.parlor.platform.time.Deadlines;
import dev.parlor.players.contacts.Contacts;
import dev.parlor.players.identity.Players;
import dev.parlor.players.notices.Notices;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.opening.RoomListener;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Status;
import dev.parlor.rooms.rules.Step;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Hands the turn on with each step of a game of days, and tells whoever now has something to do there. */
@Component
record TurnKeeper(
        Turns turns,
        Notices notices,
        Deadlines deadlines,
        Journal journal,
        Players players,
        Contacts contacts,
        Settings settings)
        implements RoomListener, DeadlineOwner {
    private static final String YOUR_TURN = "your-turn";
    private static final String TIME_LOW = "time-low";
    private static final String ASKED = "asked";

    /** The warning comes when this part of a move's time is left: 3 hours of a day. */
    private static final int WARNING_PART = 8;

    @Override
    public void opened(History<?> history, Append into) {
        RoomState<?> state = history.state();
        if (state.terms().isSlow()) {
            if (!settings.slowGames()) {
                throw new RefusedException(
                        LOCKED.because("the host has turned games of days off").withCause("slow-games-off"));
            }
            into.alongside(() -> beginTurn(history.room(), state));
        }
    }

    @Override
    public void stepped(History<?> history, Step step, RoomState<?> next, Append into) {
        if (!next.terms().isSlow() || history.state().isOver()) {
            return;
        }
        StoredRoom room = history.room();
        if (step.mover().isPresent() || step.changesSeats() || next.isOver()) {
            into.alongside(() -> {
                endTurn(room.id());
                beginTurn(room, next);
            });
        }
        if (!askers(next).equals(askers(history.state()))) {
            Map<Integer, String> seated = history.seats().players();
            into.alongside(() -> {
                notices.withdraw(ASKED, room.id());
                askers(next)
                        .forEach(seat -> tellOfQuestion(
                                room, requireNonNull(seated.get(seat)), requireNonNull(seated.get(1 - seat))));
            });
        }
    }

    @Override
    public String name() {
        return TIME_LOW;
    }

    @Override
    public void expire(String room, String detail) {
        turns.owedIn(room).ifPresent(turn -> tell(TIME_LOW, turn));
    }

    private void endTurn(String room) {
        turns.remove(room);
        deadlines.cancel(this, room);
        notices.withdraw(YOUR_TURN, room);
        notices.withdraw(TIME_LOW, room);
    }

    /** The seats are read here, since one may have been taken in this very transaction. */
    private <S> void beginTurn(StoredRoom room, RoomState<S> state) {
        if (state.table().status() != Status.PLAYING) {
            return;
        }
        Map<Integer, String> seated = journal.seats(room.id());
        int seat = state.rules().turn(state.position()).orElseThrow();
        long time = state.terms().perMoveMs().orElseThrow();
        long since = state.table().idleSince();
        var turn = new Turns.Turn(
                room.id(),
                room.game(),
                requireNonNull(seated.get(seat)),
                requireNonNull(seated.get(1 - seat)),
                true,
                since,
                since + time);
        turns.put(turn);
        deadlines.setAfter(this, room.id(), "", Duration.ofMillis(time - time / WARNING_PART));
        tell(YOUR_TURN, turn);
    }

    private void tell(String kind, Turns.Turn turn) {
        notices.send(
                turn.playerId(),
                kind,
                turn.room(),
                Map.of(
                        "room",
                        turn.room(),
                        "game",
                        turn.game(),
                        "player",
                        players.require(turn.opponentId()),
                        "dueAt",
                        turn.dueAt()),
                Notices.UNTIL_WITHDRAWN);
    }

    private void tellOfQuestion(StoredRoom room, String asker, String asked) {
        if (!contacts.blocks(asked, asker)) {
            notices.send(
                    asked,
                    ASKED,
                    room.id(),
                    Map.of("room", room.id(), "game", room.game(), "player", players.require(asker)),
                    Notices.UNTIL_WITHDRAWN);
        }
    }

    /** The seats that offer a draw or ask to take back. */
    private static Set<Integer> askers(RoomState<?> state) {
        return Stream.concat(
                        Stream.ofNullable(state.drawOffers().standing()),
                        Stream.ofNullable(state.takeBacks().standing()))
                .collect(Collectors.toSet());
    }
}
