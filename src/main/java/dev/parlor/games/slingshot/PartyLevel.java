package dev.parlor.games.slingshot;

import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.party.PartyDealer;
import dev.parlor.engine.party.Score;
import dev.parlor.games.slingshot.level.Campaign;
import java.util.Optional;

/** A party's level is drawn as a day's is, so it can be won. It is settled once for all of its rooms. */
record PartyLevel(Campaign campaign) implements PartyDealer<Attempt> {
    @Override
    public Decision deal(Record options, Seed seed) {
        return Modes.stage(new DailyLevel(campaign).draw(seed).level(), Optional.empty(), Optional.empty());
    }

    @Override
    public Score score(Attempt attempt) {
        return Score.points(attempt.score());
    }
}
