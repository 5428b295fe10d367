/** A room's invitation, and the site's own address. */
@NullMarked
package dev.parlor.features.invitation;

import org.jspecify.annotations.NullMarked;
