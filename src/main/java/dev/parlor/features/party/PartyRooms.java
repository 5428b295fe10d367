package dev.parlor.features.party;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.InParty;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.party.PartyDeal;
import dev.parlor.features.party.rules.Round;
import dev.parlor.platform.json.Shape;
import dev.parlor.players.identity.Player;
import dev.parlor.rooms.opening.ModeHook;
import dev.parlor.rooms.opening.Rulebooks;
import dev.parlor.rooms.rules.Rulebook;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Gives a party's rooms their deal and their players' names, and keeps a deal's boards closed until its round is over. */
@Component
record PartyRooms(Catalog catalog, Rulebooks rulebooks, PartyStore store) implements ModeHook.Source {
    @Override
    public List<ModeHook<?>> hooks() {
        return catalog.allGames().stream()
                .flatMap(game -> rulebooks.find(game.name(), InParty.MODE).stream())
                .<ModeHook<?>>map(book -> new Hook(book, store))
                .toList();
    }

    private record Hook(Rulebook<?> book, PartyStore store) implements ModeHook<Record> {
        @Override
        public String game() {
            return book.game();
        }

        @Override
        public Mode mode() {
            return book.mode().mode();
        }

        @Override
        public Record read(JsonNode options, String playerId) {
            return Shape.read(options, mode().optionsType(), "options");
        }

        @Override
        public Resolution<Record> resolve(Record options, String playerId, boolean isRestart) {
            Record resolved = roundOf(options)
                    .flatMap(Round::deal)
                    .<Record>map(deal -> new PartyDeal.Drawn(book.events().readStored(deal.events())))
                    .orElse(options);
            return new Resolution<>(options, resolved, Optional.empty());
        }

        @Override
        public Optional<Refusal> lock(Record options) {
            return options instanceof PartyDeal.Options
                            && roundOf(options).filter(round -> !round.isOver()).isPresent()
                    ? Optional.of(Refusal.Code.LOCKED
                            .because("a board is closed to all but its player until the party's round is over")
                            .withCause("round-playing"))
                    : Optional.empty();
        }

        @Override
        public Player shown(Record options, Player player) {
            return store.findStored(((InParty) options).party())
                    .map(PartyState::roster)
                    .flatMap(roster -> roster.numberOf(player.id()).map(roster.entries()::get))
                    .map(entry -> player.calledBy(entry.name()))
                    .orElse(player);
        }

        /** Empty once the party has been cleaned up. */
        private Optional<Round> roundOf(Record options) {
            var inParty = (InParty) options;
            return store.findStored(inParty.party()).map(state -> state.round(inParty.round()));
        }
    }
}
