package dev.parlor.engine;

import java.util.Optional;

/** The mode in which a party plays a game of turns. Any game that friends can play on a clock has it. */
public final class PartyDuel {
    public static final Mode MODE = new Mode(InParty.MODE, Mode.Seating.INVITATION, Options.class);

    /** The clock is any {@link TimeControl}. */
    public record Options(String party, int round, String clock) implements InParty {}

    private PartyDuel() {}

    public static <S> Optional<ModeRules<?>> of(ModeRules<S> friend) {
        return friend.rules().timeControls().isEmpty()
                ? Optional.empty()
                : Optional.of(new ModeRules<>(
                        MODE,
                        friend.setup(),
                        friend.rules(),
                        friend.presentation(),
                        options -> InParty.unranked(),
                        new Progression<>() {}));
    }
}
