package dev.parlor.platform.texts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.engine.ModeRules;
import dev.parlor.platform.settings.Settings;
import java.io.IOException;
import java.text.MessageFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.support.AbstractApplicationContext;
import org.springframework.context.support.AbstractMessageSource;
import org.springframework.stereotype.Component;

/**
 * The message files in all folders of the frontend, for templates and scripts alike. A key that starts with
 * {@code page.} is for the server only, and one that starts with a game's name is for that game's pages.
 */
@Component(AbstractApplicationContext.MESSAGE_SOURCE_BEAN_NAME)
public class Texts extends AbstractMessageSource {
    private static final Pattern TITLE = Pattern.compile("[^.]+\\.(name|(mode|variant)\\.[^.]+)");

    private final Map<Locale, Wording> all = new LinkedHashMap<>();
    private final Languages languages;
    private final List<String> games;

    Texts(Catalog catalog, Settings settings) throws IOException {
        games = catalog.allGames().stream().map(game -> game.name()).toList();
        MessageFiles.read("classpath*:frontend").forEach((locale, texts) -> {
            texts.put(Wording.SITE_NAME, settings.siteName());
            catalog.allGames().forEach(game -> lendModeTexts(game, texts));
            all.put(locale, new Wording(locale, texts));
        });
        languages = new Languages(all.keySet());
    }

    public List<Locale> languages() {
        return List.copyOf(all.keySet());
    }

    Locale bestOf(List<Locale> wanted) {
        return languages.bestOf(wanted);
    }

    /** What the scripts of a page need: the shared texts, those of the page's game, and the others' titles. */
    public Map<String, String> forScripts(Locale locale, @Nullable String game) {
        var texts = new TreeMap<>(of(locale).texts());
        texts.keySet().removeIf(key -> {
            String owner = key.split("\\.", 2)[0];
            boolean ofOtherGame = games.contains(owner) && !owner.equals(game);
            return owner.equals("page") || (ofOtherGame && !TITLE.matcher(key).matches());
        });
        return texts;
    }

    @Override
    protected @Nullable String getMessageInternal(
            @Nullable String code, Object @Nullable [] values, @Nullable Locale locale) {
        return of(requireNonNullElse(locale, Locale.ENGLISH))
                .format(requireNonNullElse(code, ""), requireNonNullElse(values, new Object[0]))
                .orElse(null);
    }

    /** No text is a {@link MessageFormat}, in which an apostrophe is a quote. */
    @Override
    protected @Nullable MessageFormat resolveCode(String code, Locale locale) {
        return null;
    }

    private Wording of(Locale locale) {
        return requireNonNull(all.get(all.containsKey(locale) ? locale : bestOf(List.of(locale))));
    }

    /** A game that has no words of its own for a mode gets the site's. */
    private static void lendModeTexts(Game game, Map<String, String> texts) {
        for (ModeRules<?> mode : game.allModes()) {
            for (String key : List.of(".mode." + mode.name(), ".mode." + mode.name() + ".about")) {
                texts.computeIfAbsent(game.name() + key, missing -> texts.get("page" + key));
            }
        }
    }
}
