/** The pages, and the files that they load. */
@NullMarked
package dev.parlor.pages;

import org.jspecify.annotations.NullMarked;
