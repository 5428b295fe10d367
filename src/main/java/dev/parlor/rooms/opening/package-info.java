/** What a new room is made from, and the hooks by which a feature has a say in it. */
@NullMarked
package dev.parlor.rooms.opening;

import org.jspecify.annotations.NullMarked;
