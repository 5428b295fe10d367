/** Every rate and count limit, in one place. */
@NullMarked
package dev.parlor.platform.limits;

import org.jspecify.annotations.NullMarked;
