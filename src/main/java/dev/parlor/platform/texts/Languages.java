package dev.parlor.platform.texts;

import static java.util.stream.Collectors.groupingBy;

import com.ibm.icu.util.LocaleMatcher;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Chooses among the languages that the site speaks. */
final class Languages {
    private final Map<String, UnaryOperator<Locale>> choosers = new HashMap<>();

    Languages(Collection<Locale> spoken) {
        spoken.stream()
                .collect(groupingBy(Locale::getLanguage))
                .forEach((language, variants) -> choosers.put(language, chooser(variants)));
    }

    /** The first of these that the site speaks, in the nearest script and region that it has, or else English. */
    Locale bestOf(List<Locale> wanted) {
        for (Locale locale : wanted) {
            UnaryOperator<Locale> chooser = choosers.get(locale.getLanguage());
            if (chooser != null) {
                return chooser.apply(locale);
            }
        }
        return Locale.ENGLISH;
    }

    /** ICU's tables slow the start, so they are loaded only where there is a choice. */
    private static UnaryOperator<Locale> chooser(List<Locale> variants) {
        return variants.size() == 1
                ? wanted -> variants.get(0)
                : LocaleMatcher.builder().setSupportedLocales(variants).build()::getBestLocale;
    }
}
