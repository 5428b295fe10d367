/** Commands, events and outcomes: what goes over the wire and into the journal. */
@NullMarked
package dev.parlor.engine.events;

import org.jspecify.annotations.NullMarked;
