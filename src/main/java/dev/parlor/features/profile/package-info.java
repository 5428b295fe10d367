/** A player's page and achievements, derived from the stored results. */
@NullMarked
package dev.parlor.features.profile;

import org.jspecify.annotations.NullMarked;
