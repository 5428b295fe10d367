/** Every text of the site, in each language. */
@NullMarked
package dev.parlor.texts;

import org.jspecify.annotations.NullMarked;
