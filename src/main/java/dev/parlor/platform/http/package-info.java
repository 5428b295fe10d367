/** What all HTTP routes share: problem documents and request bodies. */
@NullMarked
package dev.parlor.platform.http;

import org.jspecify.annotations.NullMarked;
