/** A room's pages and HTTP routes. */
@NullMarked
package dev.parlor.rooms.web;

import org.jspecify.annotations.NullMarked;
