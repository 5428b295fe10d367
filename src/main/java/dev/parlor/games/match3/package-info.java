/** Match-3: its modes, and what each command leads to. */
@NullMarked
package dev.parlor.games.match3;

import org.jspecify.annotations.NullMarked;
