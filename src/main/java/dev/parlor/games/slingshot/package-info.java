/** The slingshot game's rules: shots, taps, wins and what they leave behind. */
@NullMarked
package dev.parlor.games.slingshot;

import org.jspecify.annotations.NullMarked;
