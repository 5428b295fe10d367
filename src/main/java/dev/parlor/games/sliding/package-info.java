/** The sliding puzzle. */
@NullMarked
package dev.parlor.games.sliding;

import org.jspecify.annotations.NullMarked;
