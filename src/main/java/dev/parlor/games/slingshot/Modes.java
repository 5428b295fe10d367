package dev.parlor.games.slingshot;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Refusal;
import dev.parlor.games.slingshot.level.Campaign;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.physics.Constants;
import dev.parlor.games.slingshot.physics.Scene;
import dev.parlor.games.slingshot.physics.Settling;
import java.util.Optional;

/** The ways to play, and the level that each one stages. */
public final class Modes {
    public record CampaignOptions(Optional<Integer> level) {}

    /** A client names the level; the site adds its design. */
    public record CommunityOptions(String level, Optional<Level> design) {}

    public record PracticeOptions(Level level) {}

    public static final Mode CAMPAIGN = new Mode("campaign", Mode.Seating.SOLO, CampaignOptions.class);
    public static final Mode COMMUNITY = new Mode("community", Mode.Seating.SOLO, CommunityOptions.class);
    public static final Mode PRACTICE = new Mode("practice", Mode.Seating.SOLO, PracticeOptions.class);

    private Modes() {}

    static Decision open(Campaign campaign, Opening opening) {
        if (opening.options() instanceof PracticeOptions practice) {
            return Settling.overlapsTooMuch(practice.level())
                    ? Refusal.Code.BAD_REQUEST
                            .because("more than " + Settling.MOST_TOUCHING_PAIRS + " pairs of pieces touch or overlap")
                            .withCause("overlapping", Settling.MOST_TOUCHING_PAIRS)
                    : stage(practice.level(), Optional.empty(), Optional.empty());
        } else if (opening.options() instanceof CommunityOptions community) {
            return community
                    .design()
                    .map(level -> stage(level, Optional.empty(), Optional.of(community.level())))
                    .orElse(Refusal.Code.NOT_FOUND
                            .because("there is no such published level")
                            .withCause("unpublished"));
        }
        int number = ((CampaignOptions) opening.options())
                .level()
                .orElseGet(() -> campaign.overview(opening.progress()).next());
        if (!campaign.has(number)) {
            return Refusal.Code.BAD_REQUEST
                    .because("options.level must be from 1 to "
                            + campaign.levels().size())
                    .withCause("no-such-level", campaign.levels().size());
        } else if (!campaign.isUnlocked(number, opening.progress())) {
            return locked(number);
        }
        return stage(campaign.level(number), Optional.of(number), Optional.empty());
    }

    static Refusal locked(int number) {
        return Refusal.Code.LOCKED
                .because("win level " + (number - 1) + " first")
                .withCause("locked", number, number - 1);
    }

    static Decision stage(Level level, Optional<Integer> number, Optional<String> published) {
        Scene scene = Settling.of(level);
        if (scene.pigs().isEmpty()) {
            return Refusal.Code.BAD_REQUEST
                    .because("every pig rolls off the stage before the first shot")
                    .withCause("pigs-roll-off");
        }
        return Decision.accept(new SlingshotEvent.Staged(level, number, published, scene, Constants.TODAY));
    }
}
