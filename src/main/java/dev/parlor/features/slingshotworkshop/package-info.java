/** Slingshot levels that people make: reading their files, and publishing them. */
@NullMarked
package dev.parlor.features.slingshotworkshop;

import org.jspecify.annotations.NullMarked;
