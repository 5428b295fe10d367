/** The database, and the one way to write to it durably. */
@NullMarked
package dev.parlor.platform.storage;

import org.jspecify.annotations.NullMarked;
