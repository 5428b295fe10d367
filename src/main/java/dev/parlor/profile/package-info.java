/** A player's page. All of it is derived from the stored results when it is read. */
@NullMarked
package dev.parlor.profile;

import org.jspecify.annotations.NullMarked;
