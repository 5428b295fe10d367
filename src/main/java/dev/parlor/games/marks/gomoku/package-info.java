/** Gomoku. */
@NullMarked
package dev.parlor.games.marks.gomoku;

import org.jspecify.annotations.NullMarked;
