/** When the site was down, and deadlines that allow for it. */
@NullMarked
package dev.parlor.platform.time;

import org.jspecify.annotations.NullMarked;
