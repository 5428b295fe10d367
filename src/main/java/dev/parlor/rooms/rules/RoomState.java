package dev.parlor.rooms.rules;

import dev.parlor.engine.InParty;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Rules;
import dev.parlor.engine.events.Event;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A room as its steps add up. */
public record RoomState<S>(
        Rules<S> rules,
        Mode mode,
        Terms terms,
        int version,
        long lastStepAt,
        Table table,
        @Nullable Clocks clocks,
        DrawOffers drawOffers,
        TakeBackRequests takeBacks,
        S position) {
    /** An answer that came sooner would land on top of the player's own move. */
    private static final long COMPUTER_PAUSE_MS = 300;

    public static <S> RoomState<S> start(ModeRules<S> played, Step first) {
        Mode mode = played.mode();
        List<Event> opening = first.events().stream().filter(Step::isOfGame).toList();
        Terms terms = Terms.of(mode, (RoomEvent.Created) first.events().get(0));
        return new RoomState<>(
                played.rules(),
                mode,
                terms,
                first.version(),
                first.at(),
                Table.empty(mode.seating().seats()).after(first),
                terms.clocks().orElse(null),
                DrawOffers.NONE,
                TakeBackRequests.NONE,
                played.setup().start(opening));
    }

    public RoomState<S> after(Step step) {
        return new RoomState<>(
                rules,
                mode,
                terms,
                step.version(),
                step.at(),
                table.after(step),
                clocks == null ? null : clocks.after(step),
                drawOffers.after(step),
                takeBacks.after(step),
                positionAfter(step.events()));
    }

    S positionAfter(List<Event> events) {
        S next = position;
        for (Event event : events) {
            if (!(event instanceof RoomEvent)) {
                next = rules.after(next, event);
            }
        }
        return next;
    }

    public boolean isOver() {
        return table.result() != null;
    }

    /** The steps that count against this seat's limit. In a race, the rival's moves do not. */
    public int stepsBesideRival(int seat) {
        return rules.turn(position).isEmpty() && terms.isOnline() && !isOver()
                ? version - table.moves().get(1 - seat)
                : version;
    }

    public boolean hasOneHuman() {
        return !terms.isOnline();
    }

    /** Whether leaving a game against the house loses it. */
    boolean isAtStakeAgainstHouse() {
        return terms.isAgainstHouse() && table.bothHaveMoved();
    }

    public boolean isInParty() {
        return mode.name().equals(InParty.MODE);
    }

    /** Whether a first move is owed in a party's game for two. */
    boolean waitsForShowingUp() {
        return isInParty() && terms.isOnline() && !table.bothHaveMoved();
    }

    public boolean waitsForQuickMatch() {
        return terms.seating() == Seating.QUICK_MATCH && table.status() == Status.WAITING;
    }

    /** The seat whose clock runs, which it has since the table's {@code idleSince}. */
    OptionalInt clockedSeat() {
        return clocks == null || isOver() || !table.bothHaveMoved() ? OptionalInt.empty() : rules.turn(position);
    }

    /** Whether time runs against a player, or towards a deadline of the game's. */
    public boolean isTimeRunning() {
        return !isOver() && (clockedSeat().isPresent() || gameDeadline() != Long.MAX_VALUE);
    }

    /** A bit for each seat that may move. */
    public int awaitedSeats() {
        OptionalInt turn = rules.turn(position);
        return turn.isPresent() ? 1 << turn.getAsInt() : 0b11;
    }

    /** The computer, if it is its turn. */
    public Optional<ComputerSeat> computerToMove() {
        return terms.computer()
                .filter(computer -> !isOver() && rules.turn(position).orElse(-1) == computer.seat());
    }

    /** When the room next acts by itself. */
    public long deadline() {
        if (isOver()) {
            return Long.MAX_VALUE;
        } else if (computerToMove().isPresent()) {
            return table.idleSince() + COMPUTER_PAUSE_MS;
        }
        long idleUntil = terms.isSlow() && table.bothHaveMoved() ? Long.MAX_VALUE : table.idleSince() + idleLimitMs();
        return Math.min(Math.min(gameDeadline(), flagFallsAt(Clocks.MOST_LAG_MS)), idleUntil);
    }

    long gameDeadline() {
        return rules.deadline(position).orElse(Long.MAX_VALUE);
    }

    /** When the running clock is out of time, for a player with this much lag. */
    long flagFallsAt(long lagMs) {
        OptionalInt seat = clockedSeat();
        return clocks == null || seat.isEmpty()
                ? Long.MAX_VALUE
                : table.idleSince() + clocks.leftMs().get(seat.getAsInt()) + lagMs;
    }

    /** For how long nothing may happen before the room ends. */
    private long idleLimitMs() {
        if (terms.seating() == Seating.QUICK_MATCH && table.status() == Status.PLAYING && !table.bothHaveMoved()) {
            return Timeouts.FOR_FIRST_MOVE;
        } else if (waitsForShowingUp()) {
            return Timeouts.FOR_SHOWING_UP;
        } else if (table.status() == Status.WAITING && (terms.isChallenge() || terms.isSlow())) {
            return Timeouts.FOR_ANSWER;
        }
        return hasOneHuman() && !terms.isAgainstHouse()
                ? Timeouts.ALONE
                : terms.perMoveMs().orElse(Timeouts.ONLINE);
    }
}
