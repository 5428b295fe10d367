/** What an owner of tables needs to take part in the clean-up. */
@NullMarked
package dev.parlor.platform.cleanup;

import org.jspecify.annotations.NullMarked;
