package dev.parlor.games.match3.model;

import java.util.List;

/**
 * The dark lord at the end of an island. His health is the run's one goal.
 *
 * @param every the swaps from one strike to the next
 */
public record Boss(int island, Power id, int every) {
    /** The idea of a fight. */
    public enum Power {
        /** Floods a row with jelly, and heals by the jelly that is left at his next strike. */
        TIDE,
        /** Freezes the cells that he has marked. Clearing one first turns it against him. */
        FROST,
        /** Chains gems, and is hurt by one colour only, which changes with each strike. */
        SHACKLES,
        /** Burns columns. Nothing but a pair of colour bombs takes his last point. */
        STORM;

        /** In the order in which he makes them, round and round. */
        public List<Attack> attacks() {
            return switch (this) {
                case TIDE -> List.of(Attack.FLOOD);
                case FROST -> List.of(Attack.FREEZE);
                case SHACKLES -> List.of(Attack.CHAIN);
                case STORM -> List.of(Attack.LIGHTNING, Attack.FREEZE, Attack.LIGHTNING, Attack.CHAIN);
            };
        }
    }

    public enum Attack {
        FLOOD,
        FREEZE,
        CHAIN,
        LIGHTNING
    }
}
