/** Who is asking, and what a page of another site may not do in their name. */
@NullMarked
package dev.parlor.players.security;

import org.jspecify.annotations.NullMarked;
