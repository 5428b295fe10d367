/** What the host does at a terminal: starts the site, backs it up, restores it and moves it. */
@NullMarked
package dev.parlor.app.host;

import org.jspecify.annotations.NullMarked;
