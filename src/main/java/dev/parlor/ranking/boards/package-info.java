/** Who stands where: standings, the rank index and their pages. */
@NullMarked
package dev.parlor.ranking.boards;

import org.jspecify.annotations.NullMarked;
