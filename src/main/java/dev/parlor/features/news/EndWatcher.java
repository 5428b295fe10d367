package dev.parlor.features.news;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.players.notices.ConnectedPlayers;
import dev.parlor.rooms.audience.RemotePresence;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.opening.RoomListener;
import dev.parlor.rooms.rules.RoomEvent;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Step;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Keeps the end of an online game for each player who is not there to see it. Where both are, it reads and writes nothing. */
@Component
record EndWatcher(MissedEnds missed, ConnectedPlayers connected, RemotePresence remote) implements RoomListener {
    @Override
    public void stepped(History<?> history, Step step, RoomState<?> next, Append into) {
        Outcome outcome = next.table().result();
        if (outcome == null || history.state().isOver() || next.hasOneHuman()) {
            return;
        }
        StoredRoom room = history.room();
        Map<Integer, String> seated = history.seats().players();
        String keptFor = room.keptFor();
        boolean isDeclined = step.events().contains(new RoomEvent.ChallengeDeclined());
        seated.forEach((seat, player) -> {
            String other = seated.getOrDefault(1 - seat, keptFor);
            if (other == null || seat.equals(step.seat())) {
                return;
            }
            boolean isChallenge = seated.size() == 1;
            boolean hasRunOut = isChallenge && !isDeclined && history.state().deadline() <= step.at();
            if (hasRunOut) {
                keep(other, end(room, MissedEnds.Kind.MISSED, outcome, player, step), into);
            }
            if ((!isChallenge || isDeclined || hasRunOut) && !isThere(room.id(), seat, player)) {
                MissedEnds.Kind kind = isDeclined
                        ? MissedEnds.Kind.DECLINED
                        : hasRunOut ? MissedEnds.Kind.UNANSWERED : resultFor(seat, outcome);
                keep(player, end(room, kind, outcome, other, step), into);
            }
        });
    }

    private void keep(String playerId, MissedEnds.MissedEnd end, Append into) {
        into.alongside(() -> missed.add(playerId, end));
    }

    private boolean isThere(String room, int seat, String playerId) {
        return connected.follows(playerId, room) || remote.isSeatedElsewhere(room, seat);
    }

    private static MissedEnds.MissedEnd end(
            StoredRoom room, MissedEnds.Kind kind, Outcome outcome, String otherId, Step step) {
        return new MissedEnds.MissedEnd(
                room.id(), room.game(), kind, outcome.reason().name(), otherId, step.at());
    }

    private static MissedEnds.Kind resultFor(int seat, Outcome outcome) {
        Integer winner = outcome.winner();
        if (winner == null) {
            return outcome.reason().equals(Reason.ABORTED) ? MissedEnds.Kind.CALLED_OFF : MissedEnds.Kind.DRAWN;
        }
        return winner == seat ? MissedEnds.Kind.WON : MissedEnds.Kind.LOST;
    }
}
