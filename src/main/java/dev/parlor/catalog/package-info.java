/** The one place that names the games. */
@NullMarked
package dev.parlor.catalog;

import org.jspecify.annotations.NullMarked;
