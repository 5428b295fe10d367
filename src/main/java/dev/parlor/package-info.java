/** Parlor, a games site in one program. */
@NullMarked
package dev.parlor;

import org.jspecify.annotations.NullMarked;
