package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lets a level's pieces come to rest, unhurt, before the first shot. */
public final class Settling {
    /** Each is a contact to solve in every step. A wall of 250 bricks has about 750. */
    public static final int MOST_TOUCHING_PAIRS = 2_000;

    private static final int LIMIT_MS = 8_000;

    private Settling() {}

    /** Takes milliseconds, where settling such a level would take seconds. */
    public static boolean overlapsTooMuch(Level level) {
        List<Piece> drawn = IntStream.range(0, level.pieceCount())
                .mapToObj(id -> Piece.asDrawn(level, id))
                .toList();
        return new Space(level, Scene.of(level, drawn, false)).touchingPairs(MOST_TOUCHING_PAIRS + 1)
                > MOST_TOUCHING_PAIRS;
    }

    /** A piece that rolls off the stage meanwhile is left out. */
    public static Scene of(Level level) {
        var pieces = new ArrayList<Piece>();
        for (int id = 0; id < level.pieceCount(); id++) {
            pieces.add(pressedDown(level, Piece.asDrawn(level, id)));
        }
        var space = new Space(level, Scene.of(level, pieces, false));
        for (int ms = 0; ms < LIMIT_MS && !space.isAtRest() && !space.isOverworked(); ms += Constants.TODAY.stepMs()) {
            space.step();
            for (Piece piece : List.copyOf(pieces)) {
                if (Shot.isOffStage(level, space.pose(piece.id()))) {
                    space.remove(piece.id());
                    pieces.remove(piece);
                }
            }
        }
        pieces.replaceAll(piece -> piece.at(space.pose(piece.id())));
        return Scene.of(level, pieces, space.isAtRest());
    }

    /**
     * Edges that meet exactly touch or not as rounding has it, and a blow then drives a piece into its support for a
     * second hit. So each piece starts a hair deeper than the one below it.
     */
    private static Piece pressedDown(Level level, Piece piece) {
        boolean fixed =
                level.hasBlockAt(piece.id()) && level.blocks().get(piece.id()).type() == Material.ROCK;
        double depth = 0.05 + 0.002 * (level.ground() - piece.y());
        return fixed ? piece : piece.at(new Pose(piece.x(), piece.y() + depth, piece.angle()));
    }
}
