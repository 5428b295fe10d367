package dev.parlor.games.match3.model;

import org.jspecify.annotations.Nullable;

/** What can fall, packed into a byte so that a board is one small array: a kind, and a colour plus one. */
public final class Piece {
    public static final int NO_COLOUR = -1;
    public static final int MAX_COLOURS = 12;

    public static final int NONE = 0;
    public static final int STONE = 0x10;

    private static final int COLOUR_BITS = 0x0f;
    private static final int PLAIN = 0x20;
    private static final int ROW_BLASTER = 0x30;
    private static final int COLUMN_BLASTER = 0x40;
    private static final int BOMB = 0x50;
    private static final int COLOUR_BOMB = 0x60;

    private Piece() {}

    /** With {@link #NO_COLOUR}, a gem that the deal has yet to paint. */
    public static int gem(int colour) {
        return PLAIN | (colour + 1);
    }

    public static int special(Special special, int colour) {
        return switch (special) {
            case ROW_BLASTER -> ROW_BLASTER | (colour + 1);
            case COLUMN_BLASTER -> COLUMN_BLASTER | (colour + 1);
            case BOMB -> BOMB | (colour + 1);
            case COLOUR_BOMB -> COLOUR_BOMB;
        };
    }

    public static int painted(int piece, int colour) {
        return (piece & ~COLOUR_BITS) | (colour + 1);
    }

    public static int colourOf(int piece) {
        return (piece & COLOUR_BITS) - 1;
    }

    public static @Nullable Special specialOf(int piece) {
        return switch (piece & ~COLOUR_BITS) {
            case ROW_BLASTER -> Special.ROW_BLASTER;
            case COLUMN_BLASTER -> Special.COLUMN_BLASTER;
            case BOMB -> Special.BOMB;
            case COLOUR_BOMB -> Special.COLOUR_BOMB;
            default -> null;
        };
    }

    public static boolean isPlain(int piece) {
        return (piece & ~COLOUR_BITS) == PLAIN;
    }

    public static boolean isSpecial(int piece) {
        return piece >= ROW_BLASTER;
    }

    public static boolean isColourBomb(int piece) {
        return piece == COLOUR_BOMB;
    }

    public static boolean takesColour(int piece) {
        return piece >= PLAIN && piece != COLOUR_BOMB;
    }
}
