package dev.parlor.features.profile;

import java.util.List;

/** A feature that awards achievements from its own tables. A profile lists them after those of the games. */
public interface AchievementSource {
    List<AchievementState> achievementsOf(String playerId);
}
