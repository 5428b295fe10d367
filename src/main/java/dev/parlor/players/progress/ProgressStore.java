package dev.parlor.players.progress;

import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.players.identity.PlayerData;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

@Service
public class ProgressStore implements PlayerData {
    private final EntityManager entities;

    ProgressStore(EntityManager entities) {
        this.entities = entities;
    }

    public Progress of(String playerId, String game) {
        return new Progress(entities
                .createQuery("from Counter where id.playerId = :player and id.game = :game", Counter.class)
                .setParameter("player", playerId)
                .setParameter("game", game)
                .getResultList()
                .stream()
                .collect(Collectors.toUnmodifiableMap(Counter::name, Counter::amount)));
    }

    /** Without the games in which the player has none. */
    public Map<String, Progress> byGame(String playerId) {
        return allOf(playerId).stream()
                .collect(Collectors.groupingBy(
                        Counter::game,
                        Collectors.collectingAndThen(
                                Collectors.toUnmodifiableMap(Counter::name, Counter::amount), Progress::new)));
    }

    /** To be called in the transaction of the step that makes the changes. */
    public void apply(String playerId, String game, List<ProgressChange> changes) {
        for (ProgressChange change : changes) {
            var key = new Counter.Key(playerId, game, change.counter());
            Counter counter = entities.find(Counter.class, key, LockModeType.PESSIMISTIC_WRITE);
            if (counter == null) {
                counter = new Counter(key);
                entities.persist(counter);
            }
            if (change instanceof ProgressChange.Raise raise) {
                counter.raiseTo(raise.value());
            } else if (counter.amount() < ((ProgressChange.Spend) change).allowance()) {
                counter.raiseTo(counter.amount() + 1);
            } else {
                throw new OverspentException(change.counter());
            }
        }
    }

    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("progress.player_id", GuestRule.KEEP_GUEST);
    }

    @Override
    public boolean hasProgress(String guestId) {
        return !allOf(guestId).isEmpty();
    }

    /** The account keeps the greater of each counter, so nothing is earned twice. */
    @Override
    public void merge(String guestId, String accountId) {
        for (Counter counter : allOf(guestId)) {
            apply(accountId, counter.game(), List.of(new ProgressChange.Raise(counter.name(), counter.amount())));
        }
        delete(guestId);
    }

    @Override
    public void delete(String playerId) {
        allOf(playerId).forEach(entities::remove);
    }

    @Override
    public List<Export> exports() {
        return List.of(new Export(
                "progress", "SELECT game, counter, amount FROM progress WHERE player_id = ? ORDER BY game, counter"));
    }

    private List<Counter> allOf(String playerId) {
        return entities.createQuery("from Counter where id.playerId = :player", Counter.class)
                .setParameter("player", playerId)
                .getResultList();
    }
}
