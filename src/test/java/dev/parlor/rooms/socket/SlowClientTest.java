package dev.parlor.rooms.socket;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Clients that misbehave below the protocol, played by a bare TCP socket. */
class SlowClientTest {
    private final TestSite site = TestSite.shared();

    @Test
    void aClientThatStopsReadingIsDroppedAndTheRoomGoesOn() throws IOException {
        try (var match = Match.on(site);
                var deaf = connect(site.guest())) {
            byte[] watch = frame("{\"type\":\"watch\",\"id\":\"w\",\"room\":\"" + match.room() + "\"}");
            int sent = 0;
            try {
                for (; sent < 1_000_000; sent++) {
                    deaf.getOutputStream().write(watch);
                    if (sent % 500 == 0) {
                        match.x().watch(match.room());
                    }
                }
            } catch (IOException dropped) {
                assertThat(match.play(Match.xWins()).toString()).contains("finished");
            }
            assertThat(sent).isLessThan(1_000_000);
        }
    }

    @Test
    @Tag("long")
    void aClientThatAnswersNoPingsCountsAsGoneAndOneThatAnswersStays() throws IOException {
        try (var match = Match.on(site);
                var vanished = connect(match.oGuest())) {
            match.o().close();
            await().until(() -> !match.snapshot().at("/presence/1/connected").asBoolean());
            vanished.getOutputStream()
                    .write(frame("{\"type\":\"join\",\"id\":\"j\",\"room\":\"" + match.room() + "\"}"));
            await().until(() -> match.snapshot().at("/presence/1/connected").asBoolean());

            await().atMost(Site.PATIENCE)
                    .until(() -> !match.snapshot().at("/presence/1/connected").asBoolean());

            assertThat(match.play(4).get("version").asInt()).isEqualTo(3);
        }
    }

    /** Also checks that the offer of compression is not taken up. */
    private Socket connect(Guest guest) throws IOException {
        var socket = new Socket();
        socket.setReceiveBufferSize(4096);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), site.port));
        String request = """
                GET /ws HTTP/1.1
                Host: 127.0.0.1
                Upgrade: websocket
                Connection: Upgrade
                Sec-WebSocket-Version: 13
                Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==
                Sec-WebSocket-Extensions: permessage-deflate
                Authorization: Bearer %s

                """.formatted(guest.token());
        socket.getOutputStream().write(request.replace("\n", "\r\n").getBytes(US_ASCII));
        var head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) socket.getInputStream().read());
        }
        assertThat(head).startsWith("HTTP/1.1 101").doesNotContain("deflate");
        return socket;
    }

    /** A short text frame, masked with zeros. */
    private static byte[] frame(String text) {
        return ByteBuffer.allocate(6 + text.length())
                .put((byte) 0x81)
                .put((byte) (0x80 | text.length()))
                .putInt(0)
                .put(text.getBytes(US_ASCII))
                .array();
    }
}
