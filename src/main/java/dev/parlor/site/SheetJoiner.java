package dev.parlor.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.Resource;
import org.springframework.web.servlet.resource.ResourceTransformer;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;

/** Puts the sheets that a style sheet imports in its place, since each would else be a request that waits for it. */
final class SheetJoiner implements ResourceTransformer {
    private static final Pattern IMPORT = Pattern.compile("(?m)^@import \"([^\"]+)\";");
    private static final Pattern ADDRESS = Pattern.compile("(?<=url\\(\")[^\"#:]+(?=\"\\))");

    static String join(Resource sheet) throws IOException {
        Matcher imports = IMPORT.matcher(sheet.getContentAsString(UTF_8));
        var joined = new StringBuilder();
        while (imports.find()) {
            URI imported = URI.create(imports.group(1));
            String rules = ADDRESS.matcher(join(sheet.createRelative(imported.getPath())))
                    .replaceAll(address -> imported.resolve(address.group()).toString());
            imports.appendReplacement(joined, Matcher.quoteReplacement(rules));
        }
        return imports.appendTail(joined).toString();
    }

    @Override
    public Resource transform(HttpServletRequest request, Resource file, ResourceTransformerChain chain)
            throws IOException {
        boolean isSheet = request.getRequestURI().endsWith(".css");
        return chain.transform(
                request, isSheet ? new TransformedResource(file, join(file).getBytes(UTF_8)) : file);
    }
}
