/** The stored rooms and steps, and what they add up to. */
@NullMarked
package dev.parlor.rooms.journal;

import org.jspecify.annotations.NullMarked;
