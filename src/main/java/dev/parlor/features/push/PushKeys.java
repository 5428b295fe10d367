package dev.parlor.features.push;

import com.interaso.webpush.VapidKeys;
import dev.parlor.platform.storage.GroupCommit;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The site's own key pair, by which a push service knows it. It is stored, so every server and every start has the same. */
@Component
class PushKeys {
    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private volatile @Nullable VapidKeys known;

    PushKeys(JdbcClient jdbc, GroupCommit commits) {
        this.jdbc = jdbc;
        this.commits = commits;
    }

    /** The first call may wait for a commit. */
    VapidKeys get() {
        VapidKeys keys = known;
        if (keys == null) {
            keys = stored().orElseGet(this::make);
            known = keys;
        }
        return keys;
    }

    /** Of two that are made at once, the first to be stored counts. */
    private VapidKeys make() {
        VapidKeys made = VapidKeys.generate();
        try {
            commits.submit(() -> jdbc.sql("INSERT INTO push_key (one, public_key, private_key) VALUES (1, ?, ?)")
                            .params(made.getX509PublicKey(), made.getPkcs8PrivateKey())
                            .update())
                    .join();
            return made;
        } catch (CompletionException e) {
            return stored().orElseThrow(() -> e);
        }
    }

    private Optional<VapidKeys> stored() {
        return jdbc.sql("SELECT public_key, private_key FROM push_key")
                .query((row, index) -> VapidKeys.create(row.getString(1), row.getString(2)))
                .optional();
    }
}
