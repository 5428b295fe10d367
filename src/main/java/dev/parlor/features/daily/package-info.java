/** The daily challenge: its stored draws, each player's first attempts, and what the site tells of them. */
@NullMarked
package dev.parlor.features.daily;

import org.jspecify.annotations.NullMarked;
