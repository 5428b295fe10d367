/** The other servers of a site, if it has several. What they tell each other is only ever a hint. */
@NullMarked
package dev.parlor.platform.peers;

import org.jspecify.annotations.NullMarked;
