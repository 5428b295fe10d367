package dev.parlor.features.friends;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.features.lobby.OnlinePlayers;
import dev.parlor.players.contacts.Contact;
import dev.parlor.players.contacts.Contacts;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.results.Opponents;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The people whom a player may want to play, as that player may see them. */
@Component
record FriendLists(
        Contacts contacts,
        Players players,
        Opponents opponents,
        OnlinePlayers online,
        Whereabouts whereabouts,
        Clock clock) {
    /** {@code playing} is only for two who have added each other. */
    record Person(
            @JsonUnwrapped Player player,
            boolean online,
            boolean friend,
            boolean mutual,
            Optional<Whereabouts.Playing> playing) {}

    record Lists(List<Person> friends, List<Person> recent, List<Person> addedBy) {}

    private static final int MOST_STRANGERS = 12;
    private static final Duration ADDED_SHOWN_FOR = Duration.ofDays(14);
    private static final Comparator<Person> ONLINE_FIRST = Comparator.comparing((Person person) -> !person.online)
            .thenComparing(person -> person.player.name(), String.CASE_INSENSITIVE_ORDER);

    Lists of(String playerId) {
        Map<String, Contact> own =
                contacts.of(playerId).stream().collect(Collectors.toMap(Contact::id, contact -> contact));
        List<String> friends =
                own.values().stream().filter(Contact::isFriend).map(Contact::id).toList();
        List<String> recent = opponents.recent(playerId).stream()
                .filter(id -> !own.containsKey(id) || own.get(id).isFriend())
                .limit(MOST_STRANGERS)
                .toList();
        List<String> addedBy = contacts.addedBy(playerId, clock.millis() - ADDED_SHOWN_FOR.toMillis(), MOST_STRANGERS);

        Map<String, Player> known = players.getAll(Stream.of(friends, recent, addedBy)
                .flatMap(List::stream)
                .distinct()
                .toList());
        Set<String> strangersWhoBlock = contacts.blockersAmong(
                        recent.stream().filter(id -> !own.containsKey(id)).toList())
                .getOrDefault(playerId, Set.of());
        Map<String, Whereabouts.Playing> playing = whereabouts.of(own.values().stream()
                .filter(Contact::isMutual)
                .map(Contact::id)
                .filter(online::has)
                .toList());

        Function<List<String>, Stream<Person>> describe = ids -> ids.stream()
                .flatMap(id -> Stream.ofNullable(known.get(id)))
                .filter(player -> !player.deleted() && !player.banned())
                .map(player -> {
                    Contact contact = own.get(player.id());
                    boolean hides = contact == null
                            ? strangersWhoBlock.contains(player.id())
                            : contact.back() == Contact.Kind.BLOCKED;
                    return new Person(
                            player,
                            !hides && online.has(player.id()),
                            contact != null,
                            contact != null && contact.isMutual(),
                            Optional.ofNullable(playing.get(player.id())));
                });
        return new Lists(
                describe.apply(friends).sorted(ONLINE_FIRST).toList(),
                describe.apply(recent).toList(),
                describe.apply(addedBy).toList());
    }

    List<Player> blockedBy(String playerId) {
        return players
                .getAll(contacts.of(playerId).stream()
                        .filter(contact -> !contact.isFriend())
                        .map(Contact::id)
                        .toList())
                .values()
                .stream()
                .sorted(Comparator.comparing(Player::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }
}
