/** Every rate and count limit, in one place. */
@NullMarked
package dev.parlor.limits;

import org.jspecify.annotations.NullMarked;
