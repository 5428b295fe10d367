package dev.parlor.features.slingshotworkshop;

import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.level.Block;
import dev.parlor.games.slingshot.level.Form;
import dev.parlor.games.slingshot.level.Gust;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.LevelFault;
import dev.parlor.games.slingshot.level.LevelLimits;
import dev.parlor.games.slingshot.level.Material;
import dev.parlor.games.slingshot.level.Pig;
import dev.parlor.games.slingshot.level.Point;
import dev.parlor.platform.json.BadJsonException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;

/** Reads a level as people write it into its clean form. A {@link BadJsonException} names the line or the field. */
public final class LevelReader {
    record Reading(Level level, List<String> passedOver) {}

    private static final int USUAL_BIRDS = 3;
    private static final int PLANK_LENGTH = 80;
    private static final int PLANK_THICKNESS = 20;
    private static final int CUBE_SIDE = 40;

    private LevelReader() {}

    public static Level read(byte[] file) {
        return readFile(file, LevelLimits::check).level();
    }

    /** Takes the level itself, or a string that holds its file's text. */
    public static Level read(JsonNode level) {
        return orRefuse(() -> LevelLimits.check(level(fileOf(level))));
    }

    static Reading readFile(byte[] bytes, UnaryOperator<Level> limits) {
        return orRefuse(() -> {
            JsonField file = fileOf(LevelText.parse(LevelText.decode(bytes)));
            return new Reading(limits.apply(level(file)), file.passedOver());
        });
    }

    private static JsonField fileOf(JsonNode level) {
        return JsonField.ofFile(level.isString() ? LevelText.parse(level.stringValue()) : level);
    }

    static String readName(String typed) {
        return orRefuse(() -> LevelNames.clean(typed));
    }

    private static <T> T orRefuse(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (LevelFault fault) {
            throw new BadJsonException(String.valueOf(fault.getMessage()), fault.arguments());
        }
    }

    private static Level level(JsonField file) {
        int ground = file.get("ground").wholeOr(Level.USUAL_GROUND);
        return new Level(
                LevelNames.clean(file.get("name").textOr(LevelNames.UNNAMED)),
                JsonField.match(file.get("background").node().asString(""), Level.Scenery.values())
                        .orElse(Level.Scenery.MEADOW),
                file.get("width").wholeOr(Level.USUAL_WIDTH),
                ground,
                sling(file.get("sling")),
                file.get("wind").wholeOr(0),
                Optional.of(file.get("air_resistance").percentOr(0)).filter(percent -> percent != 0),
                file.get("gusts").items(LevelLimits.MAX_GUSTS).stream()
                        .map(LevelReader::gust)
                        .toList(),
                birds(file.get("birds")),
                file.get("score_target").wholeOr(0),
                file.get("stars").items(2).stream().map(JsonField::whole).toList(),
                file.get("blocks").items(LevelLimits.MAX_BODIES).stream()
                        .map(LevelReader::block)
                        .toList(),
                file.get("pigs").items(LevelLimits.MAX_BODIES).stream()
                        .map(LevelReader::pig)
                        .toList());
    }

    private static Point sling(JsonField sling) {
        if (sling.isAbsent()) {
            return Level.USUAL_SLING;
        } else if (sling.node().isArray() && sling.node().size() == 2) {
            return new Point(
                    sling.items(2).get(0).number(), sling.items(2).get(1).number());
        }
        return new Point(sling.get("x").number(), sling.get("y").number());
    }

    private static List<Bird> birds(JsonField birds) {
        if (birds.node().isArray()) {
            return birds.items(LevelLimits.MAX_BIRDS).stream()
                    .map(bird -> bird.choice(Bird.values()))
                    .toList();
        }
        int count = birds.wholeOr(USUAL_BIRDS);
        LevelLimits.checkRange("birds", count, 1, LevelLimits.MAX_BIRDS);
        return Collections.nCopies(count, Bird.PLAIN);
    }

    private static Gust gust(JsonField gust) {
        return new Gust(
                gust.get("x").number(),
                gust.get("y").number(),
                gust.get("w", "width").number(),
                gust.get("h", "height").number(),
                gust.get("ax").numberOr(0),
                gust.get("ay").numberOr(0));
    }

    /** A lie, as in {@code wood_h}, gives the sizes that are left out. Sizes that are given stand as they are. */
    private static Block block(JsonField block) {
        JsonField type = block.get("type", "material");
        String word = JsonField.plain(type.textOr(""));
        boolean flat = word.endsWith("h");
        boolean upright = word.endsWith("v");
        Material material = JsonField.match(
                        flat || upright ? word.substring(0, word.length() - 1) : word, Material.values())
                .orElseThrow(() -> type.mustBeOneOf(Material.values()));
        Form form =
                block.get("shape").isAbsent() ? Form.BOX : block.get("shape").choice(Form.values());
        double w = block.get("w", "width").numberOr(flat ? PLANK_LENGTH : upright ? PLANK_THICKNESS : CUBE_SIDE);
        double usualHeight = form == Form.ROUND ? w : flat ? PLANK_THICKNESS : upright ? PLANK_LENGTH : CUBE_SIDE;
        return new Block(
                material,
                block.get("x").number(),
                block.get("y").number(),
                w,
                block.get("h", "height").numberOr(usualHeight),
                Optional.of(block.get("angle").numberOr(0)).filter(angle -> angle != 0),
                Optional.of(form).filter(shape -> shape != Form.BOX));
    }

    private static Pig pig(JsonField pig) {
        return new Pig(
                pig.get("x").number(),
                pig.get("y").number(),
                pig.get("r", "radius").numberOr(Pig.USUAL_RADIUS),
                pig.get("hp").wholeOr(Pig.USUAL_HP),
                pig.get("helmet").flag());
    }
}
