/** Races against the replay of a finished run. */
@NullMarked
package dev.parlor.features.ghosts;

import org.jspecify.annotations.NullMarked;
