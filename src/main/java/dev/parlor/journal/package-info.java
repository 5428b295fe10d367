/** The stored rooms and their steps. It treats events as text, and knows no rules. */
@NullMarked
package dev.parlor.journal;

import org.jspecify.annotations.NullMarked;
