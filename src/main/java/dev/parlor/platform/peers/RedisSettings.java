package dev.parlor.platform.peers;

import io.lettuce.core.RedisURI;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The {@code spring.data.redis.*} settings. A URL stands for all the others. */
@ConfigurationProperties("spring.data.redis")
record RedisSettings(
        @DefaultValue("") String url,
        @DefaultValue("localhost") String host,
        @DefaultValue("6379") int port,
        @DefaultValue("") String username,
        @DefaultValue("") String password,
        @DefaultValue("0") int database,
        @DefaultValue Ssl ssl) {
    record Ssl(@DefaultValue("false") boolean enabled) {}

    RedisURI address() {
        if (!url.isEmpty()) {
            try {
                return RedisURI.create(url);
            } catch (IllegalArgumentException e) {
                // Its message would show the password.
                throw new IllegalArgumentException(
                        "spring.data.redis.url must look like redis://HOST:6379, with any odd character of a password percent-encoded");
            }
        }
        RedisURI.Builder address =
                RedisURI.Builder.redis(host, port).withDatabase(database).withSsl(ssl.enabled());
        if (!username.isEmpty()) {
            address.withAuthentication(username, password);
        } else if (!password.isEmpty()) {
            address.withPassword(password.toCharArray());
        }
        return address.build();
    }

    @Override
    public String toString() {
        return "RedisSettings[secret]";
    }
}
