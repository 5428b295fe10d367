package dev.parlor.features.friends;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Times a notice on its way to an open socket, and the home page of a player with many friends and slow games. */
public final class FriendsBenchmark {
    private static final int FRIENDS = 500;
    private static final int ONLINE = 100;
    private static final int SLOW_GAMES = 100;
    private static final int ROUNDS = 300;

    /** All that a home page asks for once its files are cached, but for its socket. */
    private static final List<String> HOME = List.of(
            "/",
            "/api/me/turns",
            "/api/me/friends",
            "/api/me/news",
            "/api/me/rooms",
            "/api/me/notices",
            "/api/me/achievements",
            "/api/daily");

    private FriendsBenchmark() {}

    public static void main(String[] arguments) {
        try (var site = new TestSite(null, "--parlor.limits.enabled=false")) {
            Guest player = site.guest();
            List<Socket> online = fill(site, player);
            timeNotices(site.guest(), player);
            Function<String, Runnable> load =
                    path -> () -> assertThat(site.get(path, "Cookie", "parlor_token=" + player.token())
                                    .status())
                            .isEqualTo(200);
            HOME.forEach(path -> time(path, load.apply(path)));
            ExecutorService browser = Executors.newFixedThreadPool(6);
            time("the page, and then all of those on six connections", () -> {
                load.apply("/").run();
                HOME.stream()
                        .skip(1)
                        .map(path -> CompletableFuture.runAsync(load.apply(path), browser))
                        .toList()
                        .forEach(CompletableFuture::join);
            });
            browser.shutdown();
            online.forEach(Socket::close);
        }
        System.exit(0);
    }

    /** Every friend has added the player back and has a run on a board of the player's. Those who are online are each in a game. */
    private static List<Socket> fill(TestSite site, Guest player) {
        List<Guest> friends = Stream.generate(site::guest).limit(FRIENDS).toList();
        friends.parallelStream().forEach(friend -> {
            player.befriend(friend);
            friend.befriend(player);
        });
        Stream.concat(Stream.of(player), friends.stream())
                .forEach(each -> each.once(socket -> {
                    JsonNode dealt = socket.create("sliding", "ranked", Map.of("rows", 3));
                    return Solo.solve(site, socket, dealt.get("room").asString(), dealt.get("view"));
                }));
        friends.stream().limit(SLOW_GAMES).forEach(friend -> player.slowGameWith(friend, "7d"));
        List<Socket> online = friends.stream().limit(ONLINE).map(Guest::connect).toList();
        online.forEach(socket -> socket.open("tictactoe", "computer"));
        return online;
    }

    /** From before the challenge is sent, so its commit and sync are counted. */
    private static void timeNotices(Guest challenger, Guest player) {
        try (Socket sending = challenger.connect();
                Socket page = player.connect()) {
            report("a notice", () -> {
                long since = System.nanoTime();
                sending.send(Map.of(
                        "type",
                        "create",
                        "game",
                        "tictactoe",
                        "mode",
                        "friend",
                        "options",
                        Map.of("opponent", player.id())));
                String room = page.notice("challenged").get("room").asString();
                long took = System.nanoTime() - since;
                sending.play(room, "abort");
                sending.drain();
                page.drain();
                return took;
            });
        }
    }

    private static void time(String what, Runnable work) {
        report(what, () -> {
            long since = System.nanoTime();
            work.run();
            return System.nanoTime() - since;
        });
    }

    /** As many rounds again come first, to warm up. */
    private static void report(String what, LongSupplier nanos) {
        long[] sorted = Arrays.stream(
                        LongStream.generate(nanos).limit(2 * ROUNDS).toArray())
                .skip(ROUNDS)
                .sorted()
                .toArray();
        System.out.printf(
                "%s: median %.1f ms, p95 %.1f ms%n", what, sorted[ROUNDS / 2] / 1e6, sorted[ROUNDS * 95 / 100] / 1e6);
    }
}
