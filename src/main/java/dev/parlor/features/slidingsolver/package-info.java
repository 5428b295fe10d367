/** Solves sliding puzzles, and reads those that people type. */
@NullMarked
package dev.parlor.features.slidingsolver;

import org.jspecify.annotations.NullMarked;
