/** Makes a daily challenge of any game for one. Like a game, it is pure and sees only the engine. */
@NullMarked
package dev.parlor.engine.daily;

import org.jspecify.annotations.NullMarked;
