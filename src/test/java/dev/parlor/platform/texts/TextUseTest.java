package dev.parlor.platform.texts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.sliding.Flaw;
import dev.parlor.games.slingshot.level.LevelFault;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the English texts against the code that names them. */
class TextUseTest {
    /** A key in a script, a template or Java, with an expression for any part of it. */
    private static final Pattern NAMED = Pattern.compile("(?<=['\"`|{])(?:[\\w.-]|\\$\\{[^{}]*})+(?=['\"`|}(])");

    private static final Pattern QUOTED = Pattern.compile("(?<=')[\\w.-]+(?=')");
    private static final Pattern SURELY_A_KEY = Pattern.compile("(?:\\bt\\('|#\\{)([\\w.-]+)(?=['(}])");

    private final String code = String.join("\n", read("\\.(js|html|java|json)"));
    private final Set<String> keys = keys();

    @Test
    void everyTextThatIsAskedForExists() {
        assertThat(SURELY_A_KEY.matcher(code).results().map(found -> found.group(1)))
                .hasSizeGreaterThan(300)
                .isSubsetOf(keys);
    }

    @Test
    void everyFaultOfALevelFileHasItsText() {
        assertThat(LevelFault.Kind.values())
                .extracting(kind -> "slingshot.fault." + kind.label())
                .isSubsetOf(keys);
    }

    @Test
    void everyFlawOfASlidingBoardHasItsText() {
        assertThat(Flaw.Kind.values())
                .extracting(kind -> "sliding.fault." + kind.label())
                .isSubsetOf(keys);
    }

    @Test
    void everyTextIsAskedFor() {
        Set<String> named = Stream.of(NAMED, QUOTED)
                .flatMap(pattern -> pattern.matcher(code).results())
                .map(MatchResult::group)
                .collect(Collectors.toSet());
        List<Pattern> families = named.stream()
                .map(name -> name.replaceAll("\\$\\{[^{}]*}", "*")
                        .replaceAll("^\\.", "*.")
                        .replaceAll("\\.$", ".*"))
                // A game's name and a star would vouch for all of its texts.
                .filter(name -> name.contains("*")
                        && name.contains(".")
                        && name.matches(".*[a-z].*")
                        && !name.matches("(page|match3|sliding|slingshot)\\.\\*"))
                .map(name -> Pattern.compile(name.replace(".", "\\.").replace("*", ".+")))
                .toList();

        assertThat(keys)
                .filteredOn(key -> {
                    String stem = key.replaceFirst("\\.one$", "");
                    // A game may ask for a text without its own name.
                    String inGame =
                            stem.replaceFirst("^(tictactoe|ultimate|gomoku|vanishing|match3|sliding|slingshot)\\.", "");
                    return Stream.of(key, stem, inGame)
                            .noneMatch(name -> named.contains(name)
                                    || families.stream()
                                            .anyMatch(family ->
                                                    family.matcher(name).matches()));
                })
                .isEmpty();
    }

    private static Set<String> keys() {
        var texts = new Properties();
        for (String file : read("/messages\\.properties")) {
            try {
                texts.load(new StringReader(file));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return texts.stringPropertyNames();
    }

    private static List<String> read(String ending) {
        try (Stream<Path> server = Files.walk(Path.of("src/main"));
                Stream<Path> pages = Files.walk(Path.of("frontend/src"))) {
            var texts = new ArrayList<String>();
            for (Path file : Stream.concat(server, pages)
                    .filter(path -> path.toUri().toString().matches(".*" + ending))
                    .toList()) {
                texts.add(Files.readString(file));
            }
            return texts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
