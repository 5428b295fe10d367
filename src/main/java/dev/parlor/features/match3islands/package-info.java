/** What match-3 needs of the calendar: the weekly festival, and the boosters that daily challenges earn. */
@NullMarked
package dev.parlor.features.match3islands;

import org.jspecify.annotations.NullMarked;
