@NullMarked
package dev.parlor.features.party.rules;

import org.jspecify.annotations.NullMarked;
