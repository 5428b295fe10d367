package dev.parlor.features.profile;

import dev.parlor.players.identity.Digests;
import java.util.List;
import java.util.SplittableRandom;

/** Draws a small animal's face from a player's id, the same every time. */
final class Avatar {
    /** The ears are drawn behind the head and the features on it. F stands for the fur's colour, and S for its shade. */
    private record Animal(String leftEar, String features) {}

    private static final String NOSE = "<path d='M29 39.5h6q-1 3.5-3 3.5t-3-3.5z' fill='#3a2418'/>";
    private static final String SMILE =
            "<path d='M27.5 44.5q2.2 2.6 4.5-.8 2.3 3.4 4.5.8' fill='none' stroke='#3a2418' stroke-width='1.4' stroke-linecap='round'/>";
    private static final String MUZZLE = "<ellipse cx='32' cy='43' rx='9' ry='7' fill='#fff6e6'/>";
    private static final String BEAK =
            "<path d='M27.5 39.5q4.5-3 9 0L32 46z' fill='#f59b23' stroke='#b8650c' stroke-linejoin='round'/>";
    private static final String EYE_PATCHES =
            "<circle cx='24' cy='34' r='7.5' fill='#fff6e6'/><circle cx='40' cy='34' r='7.5' fill='#fff6e6'/>";

    private static final List<Animal> ANIMALS = List.of(
            // Bear, cat, hare, fox, owl, mouse, dog and chick.
            new Animal(
                    "<circle cx='17' cy='20' r='7.5' fill='F'/><circle cx='17' cy='20' r='4' fill='S'/>",
                    MUZZLE + NOSE + SMILE),
            new Animal(
                    "<path d='M13 30Q11 16 15 10q9 2 14 10z' fill='F'/><path d='M16.5 25q-1-7 1-10.5 4 2 6.5 5.5z' fill='#f5a9a0'/>",
                    "<path d='M27.5 19.5v5M32 19v7M36.5 19.5v5M13.5 39.5l6 1M14.5 44l5.5-1M50.5 39.5l-6 1M49.5 44l-5.5-1' stroke='S' stroke-width='1.8' stroke-linecap='round'/>"
                            + NOSE + SMILE),
            new Animal(
                    "<ellipse cx='23' cy='14' rx='5.5' ry='12' fill='F' transform='rotate(-10 23 14)'/><ellipse cx='23' cy='14' rx='2.5' ry='8' fill='#f5a9a0' transform='rotate(-10 23 14)'/>",
                    "<rect x='29.7' y='44.5' width='4.6' height='4.5' rx='1.2' fill='#fff'/>" + NOSE + SMILE),
            new Animal(
                    "<path d='M13 31Q9 17 13 7q11 4 16 14z' fill='F'/><path d='M16 25q-2-7-.5-12 5 3 8 8z' fill='S'/>",
                    "<path d='M12 37q14-2 20 5 6-7 20-5c0 10-9 17-20 17s-20-7-20-17z' fill='#fff6e6'/>" + NOSE + SMILE),
            new Animal("<path d='M14 30Q10 20 11 13q8 1 16 7z' fill='S'/>", EYE_PATCHES + BEAK),
            new Animal(
                    "<circle cx='14' cy='21' r='10.5' fill='F'/><circle cx='14' cy='21' r='6.5' fill='#f5a9a0'/>",
                    NOSE + SMILE),
            new Animal(
                    "<ellipse cx='13' cy='32' rx='7' ry='14' fill='S' transform='rotate(18 13 32)'/>",
                    "<circle cx='40' cy='33' r='6.5' fill='S' opacity='.55'/>" + MUZZLE
                            + "<rect x='29.5' y='44' width='5' height='6.5' rx='2.5' fill='#ee7f7a'/>" + NOSE + SMILE),
            new Animal("<path d='M32 21q-9-3-7-11 6 1 7 11z' fill='S'/>", BEAK));

    private static final List<String> EYES = List.of(
            "<circle cx='24' cy='34' r='2.8' fill='#3a2418'/><circle cx='25' cy='33' r='1' fill='#fff'/>",
            "<ellipse cx='24' cy='34' rx='3.2' ry='3.9' fill='#3a2418'/><circle cx='25' cy='32.5' r='1.4' fill='#fff'/>",
            "<path d='M20.7 35.3q3.3-5 6.6 0' fill='none' stroke='#3a2418' stroke-width='2' stroke-linecap='round'/>",
            "<circle cx='24' cy='34' r='5.6' fill='#fff' fill-opacity='.45' stroke='#3a2418' stroke-width='1.4'/><path d='M29.5 33.5H32' stroke='#3a2418' stroke-width='1.4'/><circle cx='24' cy='34' r='2.3' fill='#3a2418'/>");

    private static final List<String> NECKWEAR = List.of(
            "",
            "<path d='M32 57l-8-4v9zl8-4v9z' fill='#c63f24'/><circle cx='32' cy='57' r='2.2' fill='#8c2814'/>",
            "<path d='M17 50q15 9 30 0l1 5q-16 9-32 0z' fill='#1c6b5b'/><path d='M38 56h6v9h-6z' fill='#15544a'/>",
            "<path d='M19 52q13 7 26 0L32 65z' fill='#f2c14e'/>");

    private static final List<List<String>> FURS = List.of(
            List.of("#ef9245", "#b85f1e"),
            List.of("#b9835a", "#7f5233"),
            List.of("#f6dcae", "#cfa366"),
            List.of("#b3b7c6", "#7c8196"),
            List.of("#f7cd55", "#cc9320"),
            List.of("#f3b3b0", "#cb7b7f"),
            List.of("#fdf3e3", "#c9b69c"),
            List.of("#a9cf8f", "#6f9c58"));

    private static final List<String> BACKGROUNDS =
            List.of("#2f8f7b", "#3f7fc4", "#7a62bd", "#c4527e", "#d1553a", "#4f8a3d", "#35566e", "#2b9bb3");

    private Avatar() {}

    static String of(String playerId) {
        var choices = new SplittableRandom(
                Long.parseUnsignedLong(Digests.sha256(playerId).substring(0, 16), 16));
        Animal animal = pick(ANIMALS, choices);
        List<String> fur = pick(FURS, choices);
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'>"
                + "<path d='M0 0h64v64H0z' fill='" + pick(BACKGROUNDS, choices)
                + "'/><circle cx='26' cy='22' r='30' fill='#fff' opacity='.13'/>"
                + "<ellipse cx='32' cy='66' rx='19' ry='16' fill='S'/>"
                + pair(animal.leftEar())
                + pick(NECKWEAR, choices)
                + "<ellipse cx='32' cy='37.3' rx='20' ry='17.5' fill='S'/><ellipse cx='32' cy='36' rx='20' ry='17.5' fill='F'/>"
                + animal.features()
                + pair("<ellipse cx='19' cy='41' rx='3.2' ry='2.1' fill='#f0716a' opacity='.45'/>"
                        + pick(EYES, choices))
                + "</svg>";
        return svg.replace("'F'", "'" + fur.get(0) + "'").replace("'S'", "'" + fur.get(1) + "'");
    }

    private static String pair(String left) {
        return left + "<g transform='matrix(-1 0 0 1 64 0)'>" + left + "</g>";
    }

    private static <T> T pick(List<T> options, SplittableRandom choices) {
        return options.get(choices.nextInt(options.size()));
    }
}
