/** Deletes what nobody needs any more. */
@NullMarked
package dev.parlor.cleanup;

import org.jspecify.annotations.NullMarked;
