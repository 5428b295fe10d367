/** What a host can set. */
@NullMarked
package dev.parlor.platform.settings;

import org.jspecify.annotations.NullMarked;
