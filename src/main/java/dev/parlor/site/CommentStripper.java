package dev.parlor.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.regex.Pattern;
import org.springframework.core.io.Resource;
import org.springframework.web.servlet.resource.ResourceTransformer;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;

/**
 * Sends scripts and style sheets without the comments that begin a line, which are a quarter of the download. Lines
 * keep their numbers. It does not parse, so no line within a string may begin as a comment does.
 */
final class CommentStripper implements ResourceTransformer {
    private static final Pattern LEADING_COMMENT = Pattern.compile(
            "^ *+(?://[^\n]*+|/\\*[^*]*+\\*++(?:[^/*][^*]*+\\*++)*+/)", Pattern.MULTILINE | Pattern.UNIX_LINES);

    private static boolean isCode(String path) {
        return path.endsWith(".js") || path.endsWith(".css");
    }

    static String strip(String code) {
        return LEADING_COMMENT.matcher(code).replaceAll(found -> found.group().replaceAll("[^\n]", ""));
    }

    @Override
    public Resource transform(HttpServletRequest request, Resource file, ResourceTransformerChain chain)
            throws IOException {
        return isCode(request.getRequestURI())
                ? new TransformedResource(
                        file, strip(file.getContentAsString(UTF_8)).getBytes(UTF_8))
                : file;
    }
}
