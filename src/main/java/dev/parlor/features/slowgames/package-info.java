/** Whose turn it is in each game of days, and the notices that say so. */
@NullMarked
package dev.parlor.features.slowgames;

import org.jspecify.annotations.NullMarked;
