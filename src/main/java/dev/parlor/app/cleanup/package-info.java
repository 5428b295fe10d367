/** Deletes what nobody needs any more. */
@NullMarked
package dev.parlor.app.cleanup;

import org.jspecify.annotations.NullMarked;
