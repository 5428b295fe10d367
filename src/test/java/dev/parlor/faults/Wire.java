package dev.parlor.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;

/** Stands between the servers and their PostgreSQL, and can cut a connection between a commit and its answer. */
final class Wire implements AutoCloseable {
    /** Of the message that ends a batch in PostgreSQL's protocol. */
    private static final int SYNC_BYTES = 5;

    private final ServerSocket entrance;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicReference<String> marker = new AtomicReference<>();
    private final AtomicReference<String> freezeMarker = new AtomicReference<>();
    private final AtomicBoolean cutsSnapshot = new AtomicBoolean();
    final AtomicInteger answersLost = new AtomicInteger();

    Wire(int databasePort) throws IOException {
        entrance = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        threads.execute(() -> {
            while (!entrance.isClosed()) {
                try {
                    connect(entrance.accept(), databasePort);
                } catch (IOException e) {
                    // This wire is closed, or the database is down.
                }
            }
        });
    }

    int port() {
        return entrance.getLocalPort();
    }

    /** The next transaction that sends this text commits, and its server never hears of it. */
    void loseAnswerToCommitOf(String text) {
        marker.set(text);
    }

    /** The next batch that has this text reaches the database without its end, as if its server had frozen there. */
    void freezeInBatchWith(String text) {
        freezeMarker.set(text);
    }

    /** The next connection to begin a transaction that only reads is cut. */
    void cutAtNextSnapshot() {
        cutsSnapshot.set(true);
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        threads.shutdown();
    }

    private void connect(Socket server, int databasePort) throws IOException {
        Socket database;
        try {
            database = new Socket(InetAddress.getLoopbackAddress(), databasePort);
        } catch (IOException e) {
            server.close();
            throw e;
        }
        var doomed = new AtomicBoolean();
        threads.execute(() -> pass(server, database, sent -> {
            String text = marker.get();
            if (text != null && sent.contains(text) && marker.compareAndSet(text, null)) {
                doomed.set(true);
            }
            String frozen = freezeMarker.get();
            if (frozen != null && sent.contains(frozen) && freezeMarker.compareAndSet(frozen, null)) {
                sendAndFreeze(sent.substring(0, sent.length() - SYNC_BYTES), database);
            }
            return !(sent.contains("TRANSACTION ISOLATION LEVEL") && cutsSnapshot.getAndSet(false));
        }));
        threads.execute(() -> pass(database, server, answer -> {
            boolean isLost = doomed.get() && answer.contains("COMMIT\0");
            answersLost.addAndGet(isLost ? 1 : 0);
            return !isLost;
        }));
    }

    private static void sendAndFreeze(String bytes, Socket database) {
        try {
            database.getOutputStream().write(bytes.getBytes(ISO_8859_1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        await().atMost(Duration.ofMinutes(5)).until(database::isClosed);
    }

    private static void pass(Socket from, Socket to, Predicate<String> mayPass) {
        byte[] buffer = new byte[65_536];
        try (from;
                to) {
            to.setTcpNoDelay(true);
            for (int length = from.getInputStream().read(buffer);
                    length > 0 && mayPass.test(new String(buffer, 0, length, ISO_8859_1));
                    length = from.getInputStream().read(buffer)) {
                to.getOutputStream().write(buffer, 0, length);
            }
        } catch (IOException e) {
            // One side has hung up, and now both have.
        }
    }
}
