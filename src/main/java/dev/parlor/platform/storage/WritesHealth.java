package dev.parlor.platform.storage;

import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/** A server is ready while its database takes writes. It stays live meanwhile, since a restart would mend nothing. */
@Component("writes")
record WritesHealth(GroupCommit commits) implements HealthIndicator {
    @Override
    public Health health() {
        return (commits.isFailing() ? Health.down() : Health.up()).build();
    }
}
