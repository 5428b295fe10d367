/** Players, their names and their tokens. */
@NullMarked
package dev.parlor.player;

import org.jspecify.annotations.NullMarked;
