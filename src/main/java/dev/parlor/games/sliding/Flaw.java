package dev.parlor.games.sliding;

import dev.parlor.engine.Refusal;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;

/** Why some numbers or a text are no puzzle. Pages pick their text by the kind, and fill in the arguments. */
public record Flaw(Kind kind, List<Object> arguments) implements Checked {
    public enum Kind {
        BAD_SIZE("a board has 2 to 10 rows and columns, not {0}x{1}"),
        DUPLICATE_TILE("tile {0} is a duplicate"),
        DUPLICATE_BLANK("the blank is a duplicate"),
        MISSING_TILE("tile {0} is missing"),
        MISSING_BLANK("the blank is missing"),
        NO_SUCH_TILE("there is no tile {0}: the tiles of this board are 1 to {1}"),
        UNSOLVABLE("the position is unsolvable; swapping any two tiles makes it solvable"),
        BLANK_FIRST(
                "the position is unsolvable here: it solves only to the goal with the blank first, and this goal has"
                        + " the blank last; swapping any two tiles makes it solvable"),
        EMPTY("the text holds no numbers"),
        TOO_LONG("the text is longer than {0} characters"),
        UNREADABLE("\"{0}\" in line {1} is not the number of a tile"),
        UNEVEN_ROWS("row {0} has {1} cells, where {2} were expected"),
        UNKNOWN_SHAPE("{0} cells make no square: write each row on a line of its own"),
        WRONG_SIZE("the first line gives the size {0}x{1}, but {2} cells follow"),
        ALREADY_SOLVED("the position is already solved"),
        UNRANKED_SIZE("a ranked board is 3x3, 4x4 or 5x5, not {0}x{1}");

        private final String english;

        Kind(String english) {
            this.english = english;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public Flaw with(Object... arguments) {
            return new Flaw(this, List.of(arguments));
        }
    }

    Refusal refusal() {
        return Refusal.Code.BAD_REQUEST.because(message()).withCause(kind.label(), arguments.toArray());
    }

    /** In English, for programmers. */
    public String message() {
        return new MessageFormat(kind.english, Locale.ROOT).format(arguments.toArray());
    }
}
