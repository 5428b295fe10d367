/** Ultimate tic-tac-toe. */
@NullMarked
package dev.parlor.games.marks.ultimate;

import org.jspecify.annotations.NullMarked;
