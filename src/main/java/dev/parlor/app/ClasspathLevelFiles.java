package dev.parlor.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.engine.LevelFiles;
import dev.parlor.platform.json.BadJsonException;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** The level files in the jar. */
public final class ClasspathLevelFiles implements LevelFiles {
    @Override
    public <F extends Record, L> List<L> read(String game, Class<F> format, Function<F, L> build) {
        try {
            Resource[] files =
                    new PathMatchingResourcePatternResolver().getResources("classpath:levels/" + game + "/*.json");
            Arrays.sort(files, Comparator.comparing(Resource::getDescription));
            var levels = new ArrayList<L>();
            for (Resource file : files) {
                String text = file.getContentAsString(UTF_8);
                try {
                    levels.add(build.apply(Shape.readExactly(Json.parseObject(text), format)));
                } catch (BadJsonException | IllegalArgumentException e) {
                    throw new IllegalStateException(
                            "levels/" + game + "/" + file.getFilename() + ": " + e.getMessage(), e);
                }
            }
            return levels;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
