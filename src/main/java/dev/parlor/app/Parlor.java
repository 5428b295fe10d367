package dev.parlor.app;

import dev.parlor.app.host.Commands;
import dev.parlor.app.host.HostError;
import dev.parlor.app.host.Preflight;
import java.time.Clock;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.persistence.autoconfigure.EntityScan;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication(scanBasePackages = Parlor.ROOT, exclude = UserDetailsServiceAutoConfiguration.class)
@ConfigurationPropertiesScan(Parlor.ROOT)
@EntityScan(Parlor.ROOT)
@EnableScheduling
public class Parlor {
    static final String ROOT = "dev.parlor";

    @SuppressWarnings("SystemOut") // For the person at the terminal, whatever the log levels are.
    public static void main(String[] args) {
        try {
            if (Commands.isAmong(args)) {
                System.out.println(Commands.run(args));
            } else {
                var site = new SpringApplication(Parlor.class);
                site.addListeners(new Preflight());
                site.run(args);
            }
        } catch (RuntimeException failure) {
            System.err.println(HostError.describe(failure));
            System.exit(1);
        }
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }
}
