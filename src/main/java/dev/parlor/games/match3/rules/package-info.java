/** What happens on the board: runs, blasts, falling gems and shuffles. */
@NullMarked
package dev.parlor.games.match3.rules;

import org.jspecify.annotations.NullMarked;
