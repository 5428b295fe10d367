/** Plays a shot out and records it. Lengths are pixels, y points down, and angles are degrees clockwise. */
@NullMarked
package dev.parlor.games.slingshot.physics;

import org.jspecify.annotations.NullMarked;
