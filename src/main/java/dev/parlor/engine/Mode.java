package dev.parlor.engine;

/**
 * A way to play a game.
 *
 * @param optionsType the record that a room's {@code options} are read into
 */
public record Mode(String name, Seating seating, Class<? extends Record> optionsType) {
    public Mode(String name, Seating seating) {
        this(name, seating, NoOptions.class);
    }

    public enum Seating {
        SOLO(1),
        /** The creator plays both seats. */
        ONE_SCREEN(2),
        /** The second seat goes to whoever joins. */
        INVITATION(2),
        /** The second seat goes to the next player who asks for the same. */
        QUICK_MATCH(2),
        /** The creator takes one seat, and the game's {@link Computer} the other. */
        COMPUTER(2);

        private final int seats;

        Seating(int seats) {
            this.seats = seats;
        }

        public int seats() {
            return seats;
        }
    }

    public record NoOptions() {}
}
