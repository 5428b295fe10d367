/** The program: its start, and the one place that names the games. */
@NullMarked
package dev.parlor.app;

import org.jspecify.annotations.NullMarked;
