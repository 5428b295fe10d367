package dev.parlor.support;

import dev.parlor.app.Parlor;
import dev.parlor.engine.Catalog;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

/** The whole program in this JVM, with a real port and database, and a clock that a test can move on. */
public final class TestSite extends Site {
    private static TestSite shared;

    private final AtomicLong skippedMs = new AtomicLong();
    private final Catalog catalog;
    private ConfigurableApplicationContext context;

    /** A null catalog means the real one. A skip of the clock is not taken for an outage; only a restart is. */
    public TestSite(Catalog catalog, String... settings) {
        this(catalog, site -> {}, settings);
    }

    /** The site is prepared before its first start, as by filling its folder or setting its clock. */
    public TestSite(Catalog catalog, Consumer<TestSite> prepare, String... settings) {
        super(settings);
        this.catalog = catalog;
        prepare.accept(this);
        arguments().add("--parlor.longest-pause=3650d");
        arguments().add("--logging.level.dev.parlor=warn");
        start();
    }

    /** One site, with limits lifted, for all the tests that can share one. Nobody closes it. */
    public static synchronized TestSite shared() {
        if (shared == null) {
            shared = new TestSite(null, "--parlor.limits.enabled=false", "--parlor.admin-password=" + Admin.PASSWORD);
        }
        return shared;
    }

    public void start() {
        var application = new SpringApplication(Parlor.class);
        application.addInitializers((GenericApplicationContext beans) -> {
            beans.registerBean("testClock", Clock.class, SkippingClock::new, bean -> bean.setPrimary(true));
            if (catalog != null) {
                beans.registerBean("testCatalog", Catalog.class, () -> catalog, bean -> bean.setPrimary(true));
            }
        });
        context = application.run(arguments().toArray(String[]::new));
    }

    public void restartWith(String... settings) {
        close();
        arguments().addAll(List.of(settings));
        start();
    }

    public <T> T bean(String name, Class<T> type) {
        return context.getBean(name, type);
    }

    public void skip(Duration time) {
        skippedMs.addAndGet(time.toMillis());
    }

    public long now() {
        return System.currentTimeMillis() + skippedMs.get();
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
    }

    private final class SkippingClock extends Clock {
        @Override
        public Instant instant() {
            return Instant.ofEpochMilli(now());
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            throw new UnsupportedOperationException();
        }
    }
}
