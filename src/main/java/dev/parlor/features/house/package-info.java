/** Rated games against the computer's characters. */
@NullMarked
package dev.parlor.features.house;

import org.jspecify.annotations.NullMarked;
