package dev.parlor.features.profile;

import dev.parlor.platform.texts.Texts;
import dev.parlor.players.identity.Player;
import java.lang.Character.UnicodeScript;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Finds a player's avatar: the one that they picked, or else one with the animal that their name ends in. */
@Component
class Avatars {
    private record Word(String text, Animal animal) {}

    /** What follows the animal in a name that was numbered to tell namesakes apart. */
    private static final Pattern NUMBER = Pattern.compile(" \\d+$");

    /** In every language, and the longest first, since one may end in another. */
    private final List<Word> words;

    private final Texts texts;

    Avatars(Texts texts) {
        this.texts = texts;
        words = texts.languages().stream()
                .flatMap(language -> Stream.of(Animal.values())
                        .map(animal -> new Word(nameOf(animal, language).toLowerCase(Locale.ROOT), animal)))
                .sorted(Comparator.comparing((Word word) -> -word.text.length()))
                .toList();
    }

    Avatar of(Player player) {
        return player.avatar().flatMap(Avatar::read).orElseGet(() -> generated(player.id(), player.name()));
    }

    Avatar generated(String playerId, String name) {
        String bare = NUMBER.matcher(name).replaceFirst("").toLowerCase(Locale.ROOT);
        Avatar byId = Avatar.of(playerId);
        return words.stream()
                .filter(word -> endsInWord(bare, word.text))
                .findFirst()
                .map(word -> byId.as(word.animal))
                .orElse(byId);
    }

    String nameOf(Animal animal, Locale locale) {
        return texts.getMessage("page.animal." + animal.label(), null, locale);
    }

    /** A Potter is no otter. Chinese has no spaces, and Japanese changes script in their place. */
    private static boolean endsInWord(String name, String word) {
        int before = name.length() - word.length() - 1;
        return name.endsWith(word)
                && (before < 0
                        || Character.isIdeographic(word.charAt(0))
                        || UnicodeScript.of(name.charAt(before)) != UnicodeScript.of(word.charAt(0)));
    }
}
