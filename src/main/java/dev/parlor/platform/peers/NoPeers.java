package dev.parlor.platform.peers;

import java.util.function.BiConsumer;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

@Component
@Profile("!" + Peers.PROFILE)
class NoPeers implements Peers {
    @Override
    public boolean areSeveral() {
        return false;
    }

    @Override
    public void tell(Record news) {}

    @Override
    public <T extends Record> void listen(Class<T> type, BiConsumer<String, T> listener) {}
}
