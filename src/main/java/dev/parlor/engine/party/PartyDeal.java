package dev.parlor.engine.party;

import dev.parlor.engine.Decision;
import dev.parlor.engine.InParty;
import dev.parlor.engine.Mode;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Progression;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.Setup;
import dev.parlor.engine.events.Event;
import java.util.List;
import java.util.stream.Stream;

/** A game for one, played on the deal of a party's round. It keeps the game's rules and presentation, and changes no progress. */
public record PartyDeal<S>(Ruleset<S> game, PartyDealer<S> dealer) implements Setup<S> {
    public static final Mode MODE = new Mode(InParty.MODE, Mode.Seating.SOLO, Options.class);

    public record Options(String party, int round) implements InParty {}

    /** What the site hands to {@link #open}: the events that the dealer made for the round. */
    public record Drawn(List<Event> events) {}

    public ModeRules<S> mode() {
        return new ModeRules<>(MODE, this, game, game, options -> InParty.unranked(), new Progression<>() {});
    }

    @Override
    public Decision open(Opening opening) {
        return Decision.accept(Stream.concat(
                        ((Drawn) opening.options()).events().stream(),
                        dealer.begin(opening.context().now()).stream())
                .toList());
    }

    @Override
    public S start(List<Event> opening) {
        return game.start(opening);
    }
}
