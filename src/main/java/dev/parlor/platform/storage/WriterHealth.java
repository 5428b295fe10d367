package dev.parlor.platform.storage;

import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/** Nothing but a restart brings the writing thread back, so a server without it is not live. */
@Component("writer")
record WriterHealth(GroupCommit commits) implements HealthIndicator {
    @Override
    public Health health() {
        return (commits.isRunning() ? Health.up() : Health.down()).build();
    }
}
