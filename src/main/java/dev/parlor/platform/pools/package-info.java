/** Every pool of threads, and how their askers take turns. */
@NullMarked
package dev.parlor.platform.pools;

import org.jspecify.annotations.NullMarked;
