/** What the host can do, and the reports that ask them to. */
@NullMarked
package dev.parlor.features.admin;

import org.jspecify.annotations.NullMarked;
