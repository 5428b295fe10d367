package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Level;
import java.util.ArrayList;
import java.util.List;

/** Lets a level's pieces come to rest, unhurt, before the first shot. */
public final class Settling {
    private static final int LIMIT_MS = 8_000;

    private Settling() {}

    /** A piece that rolls off the stage meanwhile is left out. */
    public static Scene of(Level level) {
        var pieces = new ArrayList<Piece>();
        for (int id = 0; id < level.pieceCount(); id++) {
            pieces.add(Piece.asDrawn(level, id));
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
}
