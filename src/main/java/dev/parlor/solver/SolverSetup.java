package dev.parlor.solver;

import dev.parlor.settings.Settings;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class SolverSetup {
    @Bean
    Solver solver(Settings settings, @Value("${parlor.solver.tables:true}") boolean tables) {
        var limits = Solver.Limits.standard();
        return tables
                ? Solver.start(settings.dataFolder().resolve("solver"), limits)
                : Solver.withoutLargeTables(limits);
    }
}
