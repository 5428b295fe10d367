package dev.parlor.stored;

import static org.assertj.core.api.Assertions.assertThat;

import tools.jackson.databind.JsonNode;

/** Compares an answer with one that an earlier version gave. */
final class Recorded {
    private Recorded() {}

    /** Later versions may add fields, at any depth. */
    static void assertHolds(JsonNode actual, JsonNode recorded, String path) {
        if (recorded.isObject()) {
            recorded.properties()
                    .forEach(field ->
                            assertHolds(actual.path(field.getKey()), field.getValue(), path + "." + field.getKey()));
        } else if (recorded.isArray() && actual.isArray() && actual.size() == recorded.size()) {
            for (int index = 0; index < recorded.size(); index++) {
                assertHolds(actual.get(index), recorded.get(index), path + "[" + index + "]");
            }
        } else {
            assertThat(actual).as(path).isEqualTo(recorded);
        }
    }
}
