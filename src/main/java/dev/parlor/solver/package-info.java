/** Solves sliding puzzles, and reads those that people type. */
@NullMarked
package dev.parlor.solver;

import org.jspecify.annotations.NullMarked;
