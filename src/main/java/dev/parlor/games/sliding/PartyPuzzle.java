package dev.parlor.games.sliding;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.party.PartyDealer;
import dev.parlor.engine.party.Score;
import java.util.List;
import java.util.Optional;

/** A party's puzzle. Its clock runs from the moment that it shows, as in a race. */
final class PartyPuzzle implements PartyDealer<Run> {
    record Size(Optional<Integer> rows, Optional<Integer> cols) implements Options {
        @Override
        public Decision open(Context context) {
            return dealWithNoLook(context.seed());
        }
    }

    @Override
    public Class<Size> optionsType() {
        return Size.class;
    }

    @Override
    public List<Choice> choices() {
        return Options.Ranked.SIDES.stream()
                .map(side -> new Choice(side + "×" + side, new Size(Optional.of(side), Optional.of(side))))
                .toList();
    }

    @Override
    public Decision deal(Record options, Seed seed) {
        return ((Size) options).open(new Context(0, seed));
    }

    @Override
    public List<Event> begin(long now) {
        return List.of(new SlidingEvent.ClockStarted(now));
    }

    /** A solve ranks by its time and then its moves. Any other run ranks by its tiles at home, and then by how near the rest are. */
    @Override
    public Score score(Run run) {
        Long timeMs = run.clock().timeMs();
        Tiles tiles = run.tiles();
        return timeMs == null
                ? Score.parts(tiles.countAtHome(), tiles.cells() - 1, -tiles.cellsFromHome())
                : Score.time(timeMs, -run.moves());
    }
}
