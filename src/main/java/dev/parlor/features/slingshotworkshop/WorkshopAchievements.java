package dev.parlor.features.slingshotworkshop;

import dev.parlor.features.profile.AchievementSource;
import dev.parlor.features.profile.AchievementState;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
record WorkshopAchievements(JdbcClient jdbc) implements AchievementSource {
    @Override
    public List<AchievementState> achievementsOf(String playerId) {
        long published = jdbc.sql("SELECT COUNT(*) FROM published_level WHERE author_id = ? AND NOT hidden")
                .param(playerId)
                .query(Long.class)
                .single();
        return List.of(AchievementState.of("architect", published, 1));
    }
}
