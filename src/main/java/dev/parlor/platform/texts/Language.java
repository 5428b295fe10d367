package dev.parlor.platform.texts;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The languages that the site speaks. */
public enum Language {
    ENGLISH("en", ""),
    SIMPLIFIED_CHINESE("zh-CN", "_zh_CN");

    private final String tag;
    final String fileSuffix;

    Language(String tag, String fileSuffix) {
        this.tag = tag;
        this.fileSuffix = fileSuffix;
    }

    public Locale locale() {
        return Locale.forLanguageTag(tag);
    }

    /** The first of these that the site speaks, whatever its region, or else English. */
    public static Language bestOf(List<Locale> wanted) {
        return wanted.stream()
                .map(Language::of)
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(ENGLISH);
    }

    private static Optional<Language> of(Locale locale) {
        return Arrays.stream(values())
                .filter(language -> language.locale().getLanguage().equals(locale.getLanguage()))
                .findFirst();
    }
}
