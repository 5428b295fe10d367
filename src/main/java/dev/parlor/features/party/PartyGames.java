package dev.parlor.features.party;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Game;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.PartyDuel;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.TimeControl;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.party.PartyDeal;
import dev.parlor.engine.party.PartyDealer;
import dev.parlor.features.party.rules.Deal;
import dev.parlor.features.party.rules.Format;
import dev.parlor.features.party.rules.Plan;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Shape;
import dev.parlor.platform.storage.Ids;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.Terms;
import dev.parlor.rooms.runtime.RoomReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** What each game offers a party, by its contract alone. */
@Component
record PartyGames(Catalog catalog) {
    /** A round as a host asks for it. */
    record Request(Format format, String game, Optional<JsonNode> options, Optional<Integer> seconds) {}

    record Offer(String game, List<Format> formats, List<PartyDealer.Choice> choices, List<String> clocks) {}

    private record DuelOptions(Optional<String> clock) {}

    static final int FEWEST_SECONDS = 10;
    static final int MOST_SECONDS = 3_600;

    /** With a knockout and the breaks, these make twenty minutes. */
    private static final int PROGRAMME_DEALS = 3;

    private static final int DEAL_SECONDS = 180;
    private static final int ARENA_SECONDS = 240;

    List<Offer> offers() {
        return catalog.games().stream()
                .flatMap(game -> game.partyMode().map(mode -> offerOf(game, mode)).stream())
                .toList();
    }

    /** A deal to warm up, an arena, more deals, and a knockout that their table seeds. */
    List<Plan> programme() {
        var plans = new ArrayList<Plan>();
        offersOf(Format.DEAL)
                .limit(PROGRAMME_DEALS)
                .forEach(offer -> plans.add(firstChoice(offer, Format.DEAL, DEAL_SECONDS)));
        offersOf(Format.ARENA).findFirst().ifPresent(offer -> {
            plans.add(Math.min(1, plans.size()), firstChoice(offer, Format.ARENA, ARENA_SECONDS));
            plans.add(firstChoice(offer, Format.KNOCKOUT, ARENA_SECONDS));
        });
        return plans;
    }

    Plan read(Request request) {
        List<String> fitting = offersOf(request.format).map(Offer::game).toList();
        if (!fitting.contains(request.game)) {
            throw Problem.badRequest("for this format, game must be one of " + fitting);
        }
        Optional<Integer> seconds =
                request.format == Format.KNOCKOUT ? Optional.empty() : Optional.of(secondsOf(request));
        ModeRules<?> mode = modeOf(request.game);
        JsonNode sent = request.options.filter(options -> !options.isNull()).orElseGet(Json.MAPPER::createObjectNode);
        Record options = mode.setup() instanceof PartyDeal<?> deal
                ? Shape.read(sent, deal.dealer().optionsType(), "options")
                : duelOptions(mode, sent);
        return new Plan(request.format, request.game, Json.write(options), seconds);
    }

    ModeRules<?> modeOf(String game) {
        return catalog.game(game).flatMap(Game::partyMode).orElseThrow();
    }

    /** Empty for a game for two. It takes a while where the game's rules are slow. */
    Optional<Deal> deal(Plan plan) {
        if (!(modeOf(plan.game()).setup() instanceof PartyDeal<?> deal)) {
            return Optional.empty();
        }
        var seed = new Seed(Ids.randomLong(), Ids.randomLong());
        Decision dealt = deal.dealer()
                .deal(Json.MAPPER.readValue(plan.options(), deal.dealer().optionsType()), seed);
        if (dealt instanceof Refusal refusal) {
            throw RoomReader.asProblem(refusal);
        }
        return Optional.of(new Deal(seed, Json.write(((Decision.Accepted) dealt).events())));
    }

    private Stream<Offer> offersOf(Format format) {
        return offers().stream().filter(offer -> offer.formats.contains(format));
    }

    private Plan firstChoice(Offer offer, Format format, int seconds) {
        Optional<JsonNode> options =
                offer.choices.stream().findFirst().map(choice -> Json.MAPPER.valueToTree(choice.options()));
        return read(new Request(format, offer.game, options, Optional.of(seconds)));
    }

    private static Offer offerOf(Game game, ModeRules<?> mode) {
        return mode.setup() instanceof PartyDeal<?> deal
                ? new Offer(game.name(), List.of(Format.DEAL), deal.dealer().choices(), List.of())
                : new Offer(
                        game.name(),
                        List.of(Format.ARENA, Format.KNOCKOUT),
                        List.of(),
                        mode.rules().timeControls().stream()
                                .map(TimeControl::name)
                                .toList());
    }

    private static int secondsOf(Request request) {
        return request.seconds
                .filter(seconds -> seconds >= FEWEST_SECONDS && seconds <= MOST_SECONDS)
                .orElseThrow(
                        () -> Problem.badRequest("seconds must be from " + FEWEST_SECONDS + " to " + MOST_SECONDS));
    }

    private static DuelOptions duelOptions(ModeRules<?> mode, JsonNode sent) {
        String clock = Shape.read(sent, DuelOptions.class, "options")
                .clock
                .orElseGet(() -> mode.rules().timeControls().get(0).name());
        try {
            if (Terms.of(mode.rules(), mode.mode(), new PartyDuel.Options("", 0, clock))
                    .isSlow()) {
                throw Problem.badRequest("options.clock must be minutes + seconds in a party, such as 3+2");
            }
        } catch (RefusedException e) {
            throw RoomReader.asProblem(e.refusal);
        }
        return new DuelOptions(Optional.of(clock));
    }
}
