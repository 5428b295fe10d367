/** The page that says what the site stores. */
@NullMarked
package dev.parlor.features.privacy;

import org.jspecify.annotations.NullMarked;
