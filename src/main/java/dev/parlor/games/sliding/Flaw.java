package dev.parlor.games.sliding;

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
        EMPTY("the text holds no numbers"),
        TOO_LONG("the text is longer than {0} characters"),
        UNREADABLE("\"{0}\" in line {1} is not the number of a tile"),
        UNEVEN_ROWS("row {0} has {1} cells, where {2} were expected"),
        UNKNOWN_SHAPE("{0} cells make no square: write each row on a line of its own");

        private final String english;

        Kind(String english) {
            this.english = english;
        }

        public Flaw with(Object... arguments) {
            return new Flaw(this, List.of(arguments));
        }
    }

    /** In English, for programmers. */
    public String message() {
        return new MessageFormat(kind.english, Locale.ROOT).format(arguments.toArray());
    }
}
