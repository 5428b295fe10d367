package dev.parlor.features.profile;

import dev.parlor.players.identity.Digests;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A small animal's face. Each number is a place in its list, which therefore only grows at its end.
 *
 * @param fur 0 for the animal's own colours
 */
record Avatar(Animal animal, int fur, int background, int eyes, int neckwear) {
    private static final Pattern CODE = Pattern.compile("([a-z]+)-(\\d)-(\\d)-(\\d)-(\\d)");
    /** An id picks by the place in this list, so a change to it would change faces that people know. */
private static final List<Animal> BY_ID = List.of(Animal.BEAR, Animal.CAT, Animal.HARE, Animal.FOX, Animal.OWL, Animal.MOUSE, Animal.DOG, Animal.CHICK);

    static final List<String> EYES = List.of(
            "<circle cx='24' cy='34' r='2.8' fill='#3a2418'/><circle cx='25' cy='33' r='1' fill='#fff'/>",
            "<ellipse cx='24' cy='34' rx='3.2' ry='3.9' fill='#3a2418'/><circle cx='25' cy='32.5' r='1.4' fill='#fff'/>",
            "<path d='M20.7 35.3q3.3-5 6.6 0' fill='none' stroke='#3a2418' stroke-width='2' stroke-linecap='round'/>",
            "<circle cx='24' cy='34' r='5.6' fill='#fff' fill-opacity='.45' stroke='#3a2418' stroke-width='1.4'/><path d='M29.5 33.5H32' stroke='#3a2418' stroke-width='1.4'/><circle cx='24' cy='34' r='2.3' fill='#3a2418'/>");

    static final List<String> NECKWEAR = List.of(
            "",
            "<path d='M32 57l-8-4v9zl8-4v9z' fill='#c63f24'/><circle cx='32' cy='57' r='2.2' fill='#8c2814'/>",
            "<path d='M17 50q15 9 30 0l1 5q-16 9-32 0z' fill='#1c6b5b'/><path d='M38 56h6v9h-6z' fill='#15544a'/>",
            "<path d='M19 52q13 7 26 0L32 65z' fill='#f2c14e'/>");

    static final List<List<String>> FURS = List.of(
            List.of("#ef9245", "#b85f1e"),
            List.of("#b9835a", "#7f5233"),
            List.of("#f6dcae", "#cfa366"),
            List.of("#b3b7c6", "#7c8196"),
            List.of("#f7cd55", "#cc9320"),
            List.of("#f3b3b0", "#cb7b7f"),
            List.of("#fdf3e3", "#c9b69c"),
            List.of("#a9cf8f", "#6f9c58"));

    static final List<String> BACKGROUNDS =
            List.of("#2f8f7b", "#3f7fc4", "#7a62bd", "#c4527e", "#d1553a", "#4f8a3d", "#35566e", "#2b9bb3");

    /** The same every time. */
    static Avatar of(String playerId) {
        var choices = new SplittableRandom(
                Long.parseUnsignedLong(Digests.sha256(playerId).substring(0, 16), 16));
        Animal animal = BY_ID.get(choices.nextInt(BY_ID.size()));
        int fur = 1 + choices.nextInt(FURS.size());
        int background = choices.nextInt(BACKGROUNDS.size());
        int neckwear = choices.nextInt(NECKWEAR.size());
        return new Avatar(animal, fur, background, choices.nextInt(EYES.size()), neckwear);
    }

    static Optional<Avatar> read(String code) {
        Matcher parts = CODE.matcher(code);
        if (!parts.matches()) {
            return Optional.empty();
        }
        IntUnaryOperator number = group -> Integer.parseInt(parts.group(group));
        return Stream.of(Animal.values())
                .filter(animal -> animal.label().equals(parts.group(1)))
                .findAny()
                .map(animal -> new Avatar(
                        animal, number.applyAsInt(2), number.applyAsInt(3), number.applyAsInt(4), number.applyAsInt(5)))
                .filter(read -> read.fur <= FURS.size()
                        && read.background < BACKGROUNDS.size()
                        && read.eyes < EYES.size()
                        && read.neckwear < NECKWEAR.size());
    }

    /** In that animal's own colours. */
    Avatar as(Animal other) {
        return new Avatar(other, 0, background, eyes, neckwear);
    }

    String code() {
        return animal.label() + "-" + fur + "-" + background + "-" + eyes + "-" + neckwear;
    }

    String svg() {
        List<String> colours = fur == 0 ? List.of(animal.fur, animal.shade) : FURS.get(fur - 1);
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'>"
                + "<path d='M0 0h64v64H0z' fill='" + BACKGROUNDS.get(background)
                + "'/><circle cx='26' cy='22' r='30' fill='#fff' opacity='.13'/>"
                + "<ellipse cx='32' cy='66' rx='19' ry='16' fill='S'/>"
                + pair(animal.behind)
                + NECKWEAR.get(neckwear)
                + "<ellipse cx='32' cy='37.3' rx='20' ry='17.5' fill='S'/><ellipse cx='32' cy='36' rx='20' ry='17.5' fill='F'/>"
                + animal.face
                + pair("<ellipse cx='19' cy='41' rx='3.2' ry='2.1' fill='#f0716a' opacity='.45'/>" + EYES.get(eyes))
                + "</svg>";
        return svg.replace("'F'", "'" + colours.get(0) + "'").replace("'S'", "'" + colours.get(1) + "'");
    }

    private static String pair(String left) {
        return left + "<g transform='matrix(-1 0 0 1 64 0)'>" + left + "</g>";
    }
}
