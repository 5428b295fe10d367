/** Accounts: signing in and out, moving to another browser, and a player's own data. */
@NullMarked
package dev.parlor.features.account;

import org.jspecify.annotations.NullMarked;
