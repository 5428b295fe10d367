package dev.parlor.platform.texts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.engine.ModeRules;
import java.io.IOException;
import java.text.MessageFormat;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.support.AbstractApplicationContext;
import org.springframework.context.support.AbstractMessageSource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.EncodedResource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.stereotype.Component;

/**
 * The message files in all folders of the frontend, for templates and scripts alike. A key that starts with
 * {@code page.} is for the server only, and one that starts with a game's name is for that game's pages.
 */
@Component(AbstractApplicationContext.MESSAGE_SOURCE_BEAN_NAME)
public class Texts extends AbstractMessageSource {
    private static final Pattern TITLE = Pattern.compile("[^.]+\\.(name|(mode|variant)\\.[^.]+)");

    private final Map<Language, Map<String, String>> all = new EnumMap<>(Language.class);
    private final List<String> games;

    Texts(Catalog catalog) throws IOException {
        games = catalog.allGames().stream().map(game -> game.name()).toList();
        for (Language language : Language.values()) {
            var texts = new TreeMap<String, String>();
            load(language, texts);
            catalog.allGames().forEach(game -> lendModeTexts(game, texts));
            all.put(language, texts);
        }
    }

    /** What the scripts of a page need: the shared texts, those of the page's game, and the others' titles. */
    public Map<String, String> forScripts(Locale locale, @Nullable String game) {
        var texts = new TreeMap<>(of(locale));
        texts.keySet().removeIf(key -> {
            String owner = key.substring(0, key.indexOf('.'));
            boolean ofOtherGame = games.contains(owner) && !owner.equals(game);
            return owner.equals("page") || (ofOtherGame && !TITLE.matcher(key).matches());
        });
        return texts;
    }

    @Override
    protected @Nullable MessageFormat resolveCode(String code, Locale locale) {
        String text = of(locale).get(code);
        return text == null ? null : createMessageFormat(text, locale);
    }

    private Map<String, String> of(Locale locale) {
        return all.getOrDefault(Language.bestOf(List.of(locale)), Map.of());
    }

    /** A game that has no words of its own for a mode gets the site's. */
    private static void lendModeTexts(Game game, Map<String, String> texts) {
        for (ModeRules<?> mode : game.allModes()) {
            for (String key : List.of(".mode." + mode.name(), ".mode." + mode.name() + ".about")) {
                texts.computeIfAbsent(game.name() + key, missing -> texts.get("page" + key));
            }
        }
    }

    private static void load(Language language, Map<String, String> into) throws IOException {
        String pattern = "classpath*:frontend/**/messages" + language.fileSuffix + ".properties";
        for (Resource file : new PathMatchingResourcePatternResolver().getResources(pattern)) {
            PropertiesLoaderUtils.loadProperties(new EncodedResource(file, UTF_8))
                    .forEach((key, text) -> into.put((String) key, (String) text));
        }
    }
}
