/** "While you were away": ends that a player did not see, and friends who beat their best. */
@NullMarked
package dev.parlor.features.news;

import org.jspecify.annotations.NullMarked;
