/** What a finished game of turns teaches. */
@NullMarked
package dev.parlor.features.analysis;

import org.jspecify.annotations.NullMarked;
