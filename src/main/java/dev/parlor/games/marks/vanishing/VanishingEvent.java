package dev.parlor.games.marks.vanishing;

import dev.parlor.engine.events.Event;

sealed interface VanishingEvent extends Event {
    /** The seat's fourth mark took away its oldest. */
    record Vanished(int seat, int cell) implements VanishingEvent {}
}
