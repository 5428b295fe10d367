package dev.parlor.platform.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocumentedLimitsTest {
    /** The constant or the setting behind each row that is no {@link Rate} or {@link Count}. */
    private static final String SIZES = """
            bytes in a socket message = rooms.socket.Inbox MAX_MESSAGE_BYTES
            characters in a request id = rooms.socket.Protocol MAX_ID_LENGTH
            characters waiting for a socket that does not read = rooms.socket.Outbox MAX_WAITING_CHARS
            bytes in an HTTP body = platform.http.Bodies MAX_BYTES
            bytes in a level file = features.slingshotworkshop.LevelText MAX_BYTES
            depth of JSON = platform.json.Json MAX_DEPTH
            characters in a player's name = players.identity.Names MAX_LENGTH
            characters in a level's name = features.slingshotworkshop.LevelNames MAX_LENGTH
            characters in a party's name = features.party.Hosting MAX_NAME_LENGTH
            seconds in a party's round = features.party.PartyGames MOST_SECONDS
            characters in a password = features.account.Secrets LONGEST_PASSWORD
            characters in a report's note = features.admin.Reports LONGEST_NOTE
            characters in a search for players = features.friends.PlayerSearch LONGEST_QUERY
            characters in a push endpoint = features.push.PushServices LONGEST_ENDPOINT
            minutes on a clock = rooms.rules.ClockNames MOST_MINUTES
            seconds that a clock gains a move = rooms.rules.ClockNames MOST_SECONDS
            players who wait for one quick match and must not meet = rooms.runtime.MatchLines MOST_LINES
            characters in a typed sliding board = features.slidingsolver.TypedBoard MAX_CHARS
            rows or columns of a sliding puzzle = games.sliding.Tiles MAX_SIDE
            blocks and pigs in a level = games.slingshot.level.LevelLimits MAX_BODIES
            pairs of pieces that touch in a level of one's own = games.slingshot.physics.Settling MOST_TOUCHING_PAIRS
            rows in a page of a leaderboard = ranking.boards.LeaderboardController MAX_LIMIT
            games in a page of a player's games = features.profile.ProfileController MAX_LIMIT
            levels in a page of published levels = features.slingshotworkshop.LevelController MAX_LIMIT
            slingshot commands waiting for each thread = platform.pools.Pool WAITING_PER_SLOW_THREAD
            seconds that a long read waits for its turn = platform.pools.ReadPool LONGEST_WAIT_SECONDS
            analyses waiting = platform.pools.Pool MOST_WAITING_ANALYSES
            long reads waiting = platform.pools.Pool MOST_WAITING_READS
            seconds that a solver request waits = features.slidingsolver.SolverController LONGEST_WAIT_SECONDS
            writes waiting for a commit = platform.storage.WriteQueue MAX_WAITING
            a request's address and headers = server.max-http-request-header-size
            silence in the middle of a request = server.tomcat.connection-timeout
            open connections = server.tomcat.max-connections
            """;

    @Test
    void theTableHasEveryLimitAsTheCodeHasItAndNoOther() throws Exception {
        var inCode = new ArrayList<String>();
        Stream.concat(
                        Stream.of(Rate.values()).map(Rate::explanation),
                        Stream.of(Count.values()).map(Count::explanation))
                .forEach(explanation ->
                        inCode.add(explanation.replace("too many ", "").replace(": the limit is ", ": ")));
        for (String line : SIZES.lines().toList()) {
            String[] row = line.split(" = ", 2);
            inCode.add(row[0] + ": " + valueOf(row[1]));
        }

        List<String> documented = Files.readAllLines(Path.of("docs/hosting/limits.md")).stream()
                .takeWhile(line -> !line.startsWith("## "))
                .filter(line -> line.startsWith("| "))
                .skip(2)
                .map(line -> line.substring("| ".length()).split(" \\| "))
                .map(cells -> cells[0] + ": " + cells[1].replaceAll(",(?=\\d)", ""))
                .toList();

        assertThat(documented).containsExactlyInAnyOrderElementsOf(inCode);
    }

    private static Object valueOf(String source) throws Exception {
        if (source.startsWith("server.")) {
            var settings = new Properties();
            try (var file = Files.newBufferedReader(Path.of("src/main/resources/application.properties"))) {
                settings.load(file);
            }
            return settings.get(source);
        }
        String[] names = source.split(" ", 2);
        var constant = Class.forName("dev.parlor." + names[0]).getDeclaredField(names[1]);
        constant.setAccessible(true);
        return constant.get(null);
    }
}
