/** What a host can set. */
@NullMarked
package dev.parlor.settings;

import org.jspecify.annotations.NullMarked;
