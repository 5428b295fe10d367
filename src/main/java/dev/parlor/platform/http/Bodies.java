package dev.parlor.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Shape;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.springframework.http.HttpStatus;

/** Reads a request's JSON whatever its content type says, since curl's default is that of a form. */
public final class Bodies {
    public static final int MAX_BYTES = 64 * 1024;

    private Bodies() {}

    /** An empty body counts as an empty object. */
    public static <T extends Record> T read(HttpServletRequest request, Class<T> type) throws IOException {
        byte[] bytes = request.getInputStream().readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new Problem(HttpStatus.CONTENT_TOO_LARGE, "too-large", "a body has at most " + MAX_BYTES + " bytes");
        }
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return Shape.read(Json.parseObject(text.isBlank() ? "{}" : text), type, "");
        } catch (CharacterCodingException e) {
            throw Problem.badRequest("the body must be encoded in UTF-8");
        }
    }
}
