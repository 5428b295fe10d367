/** A room's secret, and the random values that come of it. */
@NullMarked
package dev.parlor.engine.chance;

import org.jspecify.annotations.NullMarked;
