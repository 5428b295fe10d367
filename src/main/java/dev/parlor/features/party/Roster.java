package dev.parlor.features.party;

import dev.parlor.players.identity.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Who a party's members are, by number. */
record Roster(List<Entry> entries) {
    /** The name is what this party calls them. */
    record Entry(String playerId, String name) {}

    Optional<Integer> numberOf(String playerId) {
        return IntStream.range(0, entries.size())
                .filter(member -> playerOf(member).equals(playerId))
                .boxed()
                .findAny();
    }

    String playerOf(int member) {
        return entries.get(member).playerId;
    }

    /** With a number behind it, if another member is called so. */
    String freeName(String wanted, int member) {
        Set<String> taken = IntStream.range(0, entries.size())
                .filter(other -> other != member)
                .mapToObj(other -> Names.key(entries.get(other).name))
                .collect(Collectors.toSet());
        String name = wanted;
        for (int number = 2; taken.contains(Names.key(name)); number++) {
            name = Names.numbered(wanted, String.valueOf(number));
        }
        return name;
    }
}
