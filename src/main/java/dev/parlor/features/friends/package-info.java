/** Friends, blocks and the search for players: their routes and their page. */
@NullMarked
package dev.parlor.features.friends;

import org.jspecify.annotations.NullMarked;
