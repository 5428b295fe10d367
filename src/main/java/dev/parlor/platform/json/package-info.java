/** Turns the engine's records into JSON and back, one way for the wire, the journal and level files. */
@NullMarked
package dev.parlor.platform.json;

import org.jspecify.annotations.NullMarked;
