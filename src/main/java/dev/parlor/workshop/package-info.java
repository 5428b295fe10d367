/** Slingshot levels that people make: reading their files, and publishing them. */
@NullMarked
package dev.parlor.workshop;

import org.jspecify.annotations.NullMarked;
