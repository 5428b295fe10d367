package dev.parlor.players.identity;

import dev.parlor.platform.texts.Texts;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.stereotype.Component;

/** Makes up a friendly name, in the guest's language. */
@Component
class GuestNames {
    private static final String MOODS = "page.guest.moods";
    private static final String ANIMALS = "page.guest.animals";

    private final Texts texts;

    GuestNames(Texts texts) {
        this.texts = texts;
    }

    String next(Locale locale) {
        return compose(pick(words(MOODS, locale)), pick(words(ANIMALS, locale)), locale);
    }

    /** In any language, and with or without the number that tells namesakes apart. */
    boolean couldHaveMade(String name) {
        String bare = Names.withoutNumber(name);
        return texts.languages().stream()
                .anyMatch(locale -> words(MOODS, locale).stream()
                        .filter(bare::contains)
                        .anyMatch(mood -> words(ANIMALS, locale).stream()
                                .anyMatch(
                                        animal -> compose(mood, animal, locale).equals(bare))));
    }

    private String compose(String mood, String animal, Locale locale) {
        return texts.getMessage("page.guest.name", new Object[] {mood, animal}, locale);
    }

    private List<String> words(String list, Locale locale) {
        return List.of(texts.getMessage(list, null, locale).split(" ", -1));
    }

    private static String pick(List<String> words) {
        return words.get(ThreadLocalRandom.current().nextInt(words.size()));
    }
}
