/** What a slingshot level is made of, and its limits. */
@NullMarked
package dev.parlor.games.slingshot.level;

import org.jspecify.annotations.NullMarked;
