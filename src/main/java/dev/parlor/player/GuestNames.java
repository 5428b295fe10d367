package dev.parlor.player;

import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.context.MessageSource;
import org.springframework.stereotype.Component;

/** Makes up a friendly name, in the guest's language. */
@Component
class GuestNames {
    private final MessageSource texts;

    GuestNames(MessageSource texts) {
        this.texts = texts;
    }

    String next(Locale locale) {
        Object[] words = {pick("page.guest.moods", locale), pick("page.guest.animals", locale)};
        return texts.getMessage("page.guest.name", words, locale);
    }

    private String pick(String list, Locale locale) {
        String[] words = texts.getMessage(list, null, locale).split(" ", -1);
        return words[ThreadLocalRandom.current().nextInt(words.length)];
    }
}
