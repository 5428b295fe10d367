package dev.parlor.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.stereotype.Component;
import org.thymeleaf.IEngineConfiguration;
import org.thymeleaf.spring6.templateresource.SpringResourceTemplateResource;
import org.thymeleaf.templateresolver.AbstractConfigurableTemplateResolver;
import org.thymeleaf.templateresource.ITemplateResource;

/** Finds a template by its file's name, in any folder of the frontend. Two of one name stop the start. */
@Component
class Templates extends AbstractConfigurableTemplateResolver {
    private static final String PIECE_MARK = "-on-";

    private final Map<String, Resource> files;
    private final Map<String, List<String>> pieces;

    Templates() throws IOException {
        files = Stream.of(new PathMatchingResourcePatternResolver().getResources("classpath*:frontend/**/*.html"))
                .collect(toMap(file -> requireNonNull(file.getFilename()).replace(".html", ""), file -> file));
        pieces = files.keySet().stream()
                .filter(name -> name.contains(PIECE_MARK))
                .sorted()
                .collect(groupingBy(name -> name.substring(name.lastIndexOf(PIECE_MARK) + PIECE_MARK.length())));
        setResolvablePatterns(files.keySet());
        setOrder(0);
    }

    /** What other features add to a page: {@code banner-on-home} is a piece of {@code home}. */
    List<String> piecesOf(String page) {
        return pieces.getOrDefault(page, List.of());
    }

    @Override
    protected ITemplateResource computeTemplateResource(
            IEngineConfiguration configuration,
            @Nullable String owner,
            String template,
            String resourceName,
            @Nullable String encoding,
            @Nullable Map<String, Object> attributes) {
        return new SpringResourceTemplateResource(requireNonNull(files.get(template)), UTF_8.name());
    }
}
