/** A game for one, played on the deal of a finished run. */
@NullMarked
package dev.parlor.engine.ghost;

import org.jspecify.annotations.NullMarked;
