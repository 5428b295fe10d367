@NullMarked
package dev.parlor.features.party;

import org.jspecify.annotations.NullMarked;
