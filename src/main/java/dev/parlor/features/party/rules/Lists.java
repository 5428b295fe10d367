package dev.parlor.features.party.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

final class Lists {
    private Lists() {}

    /** A copy with this item. An index one past the end adds it. */
    static <T> List<T> set(List<T> list, int index, T item) {
        var copy = new ArrayList<>(list);
        if (index == copy.size()) {
            copy.add(item);
        } else {
            copy.set(index, item);
        }
        return Collections.unmodifiableList(copy);
    }
}
