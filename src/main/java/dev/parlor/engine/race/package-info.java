/** Makes a game for two of any game for one. Like a game, it is pure and sees only the engine. */
@NullMarked
package dev.parlor.engine.race;

import org.jspecify.annotations.NullMarked;
