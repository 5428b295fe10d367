/** The OpenAPI document, which is made from the routes themselves. */
@NullMarked
package dev.parlor.features.openapi;

import org.jspecify.annotations.NullMarked;
