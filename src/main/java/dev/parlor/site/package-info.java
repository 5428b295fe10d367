/** The frame of every page, the files that it loads, and error pages. */
@NullMarked
package dev.parlor.site;

import org.jspecify.annotations.NullMarked;
