package dev.parlor.stored;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * A data folder that a release made, and what that release answered from it.
 *
 * @param owner the token of the account that played, as whom every answer was asked for
 * @param answers by address
 */
record Release(
        long stoppedAt, String owner, String recoveryCode, Map<String, JsonNode> answers, List<Unfinished> unfinished) {
    /** The tokens are those of its players, by seat. */
    record Unfinished(String room, List<String> tokens, JsonNode steps) {}

    static final Path FOLDER = Path.of("src/test/resources/releases");
    static final String NAME = "Zoë O'Neil 小明";
    static final String PASSWORD = "correct horse 0815";
    static final String DATA = "data.zip";
    static final String FACTS = "answers.json";
}
