/** The contract that games implement. It depends on nothing. */
@NullMarked
package dev.parlor.engine;

import org.jspecify.annotations.NullMarked;
