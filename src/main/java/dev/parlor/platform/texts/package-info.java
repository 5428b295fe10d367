/** Every text of the site, in each language. */
@NullMarked
package dev.parlor.platform.texts;

import org.jspecify.annotations.NullMarked;
