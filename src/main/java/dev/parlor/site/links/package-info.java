/** The address that friends reach this site by, and the links, codes and QR codes that carry it. */
@NullMarked
package dev.parlor.site.links;

import org.jspecify.annotations.NullMarked;
