/** Web Push: the notices that reach a player whose browser is closed. */
@NullMarked
package dev.parlor.features.push;

import org.jspecify.annotations.NullMarked;
