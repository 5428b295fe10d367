package dev.parlor.games.match3;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.party.PartyDeal;
import dev.parlor.engine.party.PartyDealer;
import dev.parlor.engine.party.Score;
import dev.parlor.games.match3.model.Run;

/** A party's board is a classic one. The gems that fall in come from the round's seed. */
final class PartyBoard implements PartyDealer<Run> {
    @Override
    public Decision deal(Record options, Seed seed) {
        return Modes.begin(Modes.classicTerms(PartyDeal.MODE), Modes.dealClassic(seed), new Context(0, seed));
    }

    @Override
    public Score score(Run run) {
        return Score.points(run.score());
    }
}
