package dev.parlor.features.slidingsolver;

import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import dev.parlor.platform.settings.Settings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class SolverSetup {
    private static final Logger LOG = LoggerFactory.getLogger(SolverSetup.class);

    /** The build takes about 110 MB at its peak, beside the site's own. A JVM with -Xmx256m reports a little over this. */
    private static final long LEAST_HEAP_MB = 224;

    @Bean
    Solver solver(Settings settings, Pools pools, @Value("${parlor.solver.tables:true}") boolean tables) {
        var limits = Solver.Limits.standard();
        boolean fits = Runtime.getRuntime().maxMemory() >= LEAST_HEAP_MB << 20;
        if (tables && !fits) {
            LOG.info(
                    "The heap is too small for the solver's tables, so its 4x4 solutions will not be the shortest; -Xmx256m is enough");
        }
        Solver solver = tables && fits
                ? Solver.start(settings.dataFolder().resolve("solver"), limits)
                : Solver.withoutLargeTables(limits);
        pools.meter(Pool.SOLVER.label(), solver::waiting);
        return solver;
    }
}
