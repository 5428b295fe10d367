/** What all HTTP routes share: problem documents and request bodies. */
@NullMarked
package dev.parlor.http;

import org.jspecify.annotations.NullMarked;
