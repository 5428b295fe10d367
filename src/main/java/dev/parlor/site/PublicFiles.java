package dev.parlor.site;

import java.io.IOException;
import java.util.Set;
import org.springframework.core.io.Resource;
import org.springframework.util.StringUtils;
import org.springframework.web.servlet.resource.PathResourceResolver;

/** Finds only the files that are for browsers, since templates and message files lie in the same folders. */
final class PublicFiles extends PathResourceResolver {
    private static final Set<String> EXTENSIONS = Set.of("js", "css", "svg", "png", "jpg");

    @Override
    protected boolean checkResource(Resource file, Resource location) throws IOException {
        String extension = StringUtils.getFilenameExtension(file.getFilename());
        return extension != null && EXTENSIONS.contains(extension) && super.checkResource(file, location);
    }
}
