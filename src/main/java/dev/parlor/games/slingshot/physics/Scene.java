package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Level;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that is on the stage between shots.
 *
 * @param atRest false if the time limit stopped something that was still moving; it moves on with the next shot
 */
public record Scene(List<Piece> blocks, List<Piece> pigs, boolean atRest) {
    static Scene of(Level level, Collection<Piece> pieces, boolean atRest) {
        return new Scene(
                pieces.stream().filter(piece -> level.hasBlockAt(piece.id())).toList(),
                pieces.stream().filter(piece -> level.hasPigAt(piece.id())).toList(),
                atRest);
    }

    public List<Piece> pieces() {
        return Stream.concat(blocks.stream(), pigs.stream()).toList();
    }
}
