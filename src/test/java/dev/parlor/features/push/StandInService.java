package dev.parlor.features.push;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.parlor.platform.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.databind.JsonNode;

/** A push service on loopback, and the browser behind it. It checks and decrypts by RFC 8292 and RFC 8291, with the JDK alone. */
final class StandInService implements AutoCloseable {
    /** The sender's key is the one that signed the claims. */
    record Push(JsonNode message, JsonNode claims, String senderKey) {}

    private static final Base64.Decoder DECODER = Base64.getUrlDecoder();
    private static final Base64.Encoder ENCODER = Base64.getUrlEncoder().withoutPadding();
    private static final int POINT_BYTES = 65;

    /** By the endpoint's path. */
    final Map<String, Integer> statuses = new ConcurrentHashMap<>();

    private final Map<String, List<Push>> received = new ConcurrentHashMap<>();
    private final HttpServer server;
    private final KeyPair browserKeys;
    private final byte[] secret = "sixteen bytes ok".getBytes(UTF_8);

    StandInService() throws IOException, GeneralSecurityException {
        var generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        browserKeys = generator.generateKeyPair();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** As a browser describes it. */
    Map<String, Object> subscription(String path) {
        return Map.of(
                "endpoint",
                origin() + path,
                "keys",
                Map.of("p256dh", ENCODER.encodeToString(ownPoint()), "auth", ENCODER.encodeToString(secret)));
    }

    List<Push> received(String path) {
        return received.getOrDefault(path, List.of());
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        int status = statuses.getOrDefault(path, 201);
        try (exchange) {
            Matcher vapid = Pattern.compile("vapid t=([\\w-]+\\.([\\w-]+))\\.([\\w-]+), ?k=([\\w-]+)")
                    .matcher(exchange.getRequestHeaders().getFirst("Authorization"));
            if (!vapid.matches()
                    || !isSigned(vapid)
                    || !"aes128gcm".equals(exchange.getRequestHeaders().getFirst("Content-Encoding"))
                    || !exchange.getRequestHeaders().containsKey("TTL")) {
                exchange.sendResponseHeaders(400, -1);
                return;
            }
            var push = new Push(
                    Json.MAPPER.readTree(decrypt(exchange.getRequestBody().readAllBytes())),
                    Json.MAPPER.readTree(DECODER.decode(vapid.group(2))),
                    vapid.group(4));
            received.computeIfAbsent(path, first -> new CopyOnWriteArrayList<>())
                    .add(push);
            exchange.sendResponseHeaders(status, -1);
        } catch (GeneralSecurityException e) {
            throw new IOException(e);
        }
    }

    private boolean isSigned(Matcher vapid) throws GeneralSecurityException {
        var signature = Signature.getInstance("SHA256withECDSAinP1363Format");
        signature.initVerify(keyAt(DECODER.decode(vapid.group(4))));
        signature.update(vapid.group(1).getBytes(UTF_8));
        return signature.verify(DECODER.decode(vapid.group(3)));
    }

    /** The body is a salt of 16 bytes, a record size of 4, the length of the sender's key, that key, and one record. */
    private String decrypt(byte[] body) throws GeneralSecurityException {
        byte[] salt = Arrays.copyOf(body, 16);
        byte[] senderPoint = Arrays.copyOfRange(body, 21, 21 + POINT_BYTES);
        var agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(browserKeys.getPrivate());
        agreement.doPhase(keyAt(senderPoint), true);
        byte[] material = hkdf(secret, agreement.generateSecret(), 32, "WebPush: info", ownPoint(), senderPoint);

        var cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(
                Cipher.DECRYPT_MODE,
                new SecretKeySpec(hkdf(salt, material, 16, "Content-Encoding: aes128gcm"), "AES"),
                new GCMParameterSpec(128, hkdf(salt, material, 12, "Content-Encoding: nonce")));
        String padded = new String(cipher.doFinal(Arrays.copyOfRange(body, 21 + POINT_BYTES, body.length)), UTF_8);
        return padded.substring(0, padded.lastIndexOf(2));
    }

    private static byte[] hkdf(byte[] salt, byte[] material, int length, String label, byte[]... context)
            throws GeneralSecurityException {
        var mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(salt, "HmacSHA256"));
        mac.init(new SecretKeySpec(mac.doFinal(material), "HmacSHA256"));
        mac.update((label + "\0").getBytes(UTF_8));
        Stream.of(context).forEach(mac::update);
        return Arrays.copyOf(mac.doFinal(new byte[] {1}), length);
    }

    /** An encoded key ends in its point, and all before that is the same for the curve. */
    private byte[] ownPoint() {
        byte[] encoded = browserKeys.getPublic().getEncoded();
        return Arrays.copyOfRange(encoded, encoded.length - POINT_BYTES, encoded.length);
    }

    private PublicKey keyAt(byte[] point) throws GeneralSecurityException {
        byte[] encoded = browserKeys.getPublic().getEncoded();
        System.arraycopy(point, 0, encoded, encoded.length - POINT_BYTES, POINT_BYTES);
        return KeyFactory.getInstance("EC").generatePublic(new X509EncodedKeySpec(encoded));
    }
}
