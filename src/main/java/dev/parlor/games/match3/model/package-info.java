/** The facts of a match-3 run: its events, and the state that they add up to. No rules live here. */
@NullMarked
package dev.parlor.games.match3.model;

import org.jspecify.annotations.NullMarked;
