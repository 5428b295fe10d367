package dev.parlor.games.marks.gomoku;

import java.util.List;

/** What a stone on an empty point would make along one line, weakest first. */
enum Shape {
    DEAD(0),
    ONE(1),
    /** One more stone can make an open two of it. */
    OPEN_ONE(1),
    TWO(2),
    OPEN_TWO(7),
    /** An open two that four or more points make an open three. */
    WIDE_TWO(7),
    THREE(9),
    OPEN_THREE(24),
    /** An open three that either of two points makes an open four. */
    WIDE_THREE(24),
    FOUR(28),
    OPEN_FOUR(110),
    FIVE(300);

    static final List<Shape> ALL = List.of(values());

    /** By rule of thumb. The expert has weights of its own. */
    final int worth;

    Shape(int worth) {
        this.worth = worth;
    }

    /** The shape that one more stone can turn into this, on so many points. */
    Shape lessOneStone(int ways) {
        return switch (this) {
            case FIVE -> ways > 1 ? OPEN_FOUR : FOUR;
            case OPEN_FOUR -> ways > 1 ? WIDE_THREE : OPEN_THREE;
            case FOUR -> THREE;
            case OPEN_THREE, WIDE_THREE -> ways > 3 ? WIDE_TWO : OPEN_TWO;
            case THREE -> TWO;
            case OPEN_TWO, WIDE_TWO -> OPEN_ONE;
            case TWO, OPEN_ONE, ONE -> ONE;
            case DEAD -> DEAD;
        };
    }

    /** Without regard to its width. */
    Shape plain() {
        return this == WIDE_THREE ? OPEN_THREE : this == WIDE_TWO ? OPEN_TWO : this;
    }

    @SuppressWarnings("EnumOrdinal") // The codes never leave the search's tables.
    int code() {
        return ordinal();
    }
}
