/** What tic-tac-toe, Ultimate and Gomoku share: two sides take turns to mark a cell, and a line wins. */
@NullMarked
package dev.parlor.games.marks;

import org.jspecify.annotations.NullMarked;
