/** The database, and the one way to write to it durably. */
@NullMarked
package dev.parlor.storage;

import org.jspecify.annotations.NullMarked;
