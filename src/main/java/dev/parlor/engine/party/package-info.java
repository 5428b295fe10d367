@NullMarked
package dev.parlor.engine.party;

import org.jspecify.annotations.NullMarked;
