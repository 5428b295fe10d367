package dev.parlor.rooms.rules;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;

import dev.parlor.engine.Duels;
import dev.parlor.engine.Inviting;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Pairing;
import dev.parlor.engine.PartyDuel;
import dev.parlor.engine.Rules;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a room makes of its mode and options itself, whatever its game: who sits there, and on which clocks. */
public record Terms(
        Seating seating,
        Optional<Clocks> clocks,
        Optional<ComputerSeat> computer,
        boolean isUnrated,
        boolean isChallenge) {
    /** Fills in what was left out, so that options which mean the same are equal. */
    public static Record completed(Rules<?> rules, Mode mode, Record options) {
        return options instanceof Pairing pairing ? pairing.completed() : DuelOptions.completed(rules, mode, options);
    }

    public static Terms of(Rules<?> rules, Mode mode, Record options) {
        var terms = new Terms(
                options instanceof Pairing pairing ? seating(mode, pairing.quick()) : mode.seating(),
                clocks(rules, options),
                DuelOptions.computerIn(rules, options),
                Inviting.isUnrated(options),
                Inviting.opponentIn(options).isPresent());
        if (terms.seating == Seating.QUICK_MATCH && (terms.isUnrated || terms.isChallenge)) {
            throw new RefusedException(BAD_REQUEST.because(
                    "a quick match is rated and against anyone: leave out options.rated and options.opponent"));
        }
        return terms;
    }

    static Terms of(Mode mode, RoomEvent.Created created) {
        return new Terms(
                seating(mode, created.quick()),
                created.clocks(),
                created.computer(),
                created.unrated().orElse(false),
                created.challenge().orElse(false));
    }

    public RoomEvent.Created created(Mode mode, @Nullable Series series) {
        return new RoomEvent.Created(
                Optional.ofNullable(series),
                clocks,
                computer,
                ifSo(seating != mode.seating()),
                ifSo(isUnrated),
                ifSo(isChallenge));
    }

    /** Whether two people play on two screens. */
    public boolean isOnline() {
        return seating == Seating.INVITATION || seating == Seating.QUICK_MATCH;
    }

    /** Whether the computer is a house opponent, which makes the game a rated one. */
    public boolean isAgainstHouse() {
        return computer.flatMap(ComputerSeat::house).isPresent();
    }

    /** Whether each move has days, so that being away is normal. */
    public boolean isSlow() {
        return perMoveMs().isPresent();
    }

    public Optional<Long> perMoveMs() {
        return clocks.flatMap(Clocks::perMoveMs);
    }

    public int creatorSeat() {
        return computer.map(opponent -> 1 - opponent.seat()).orElse(0);
    }

    private static Seating seating(Mode mode, Optional<Boolean> quick) {
        return quick.orElse(false) ? Seating.QUICK_MATCH : mode.seating();
    }

    private static Optional<Clocks> clocks(Rules<?> rules, Record options) {
        if (options instanceof Duels.WithFriend friend) {
            return friend.clock().map(name -> ClockNames.any(rules, name));
        } else if (options instanceof PartyDuel.Options duel) {
            return Optional.of(ClockNames.any(rules, duel.clock()));
        }
        return options instanceof Duels.Online online
                ? online.clock().map(name -> ClockNames.preset(rules, name))
                : Optional.empty();
    }

    /** An event names only what is not the default. */
    private static Optional<Boolean> ifSo(boolean holds) {
        return holds ? Optional.of(true) : Optional.empty();
    }
}
