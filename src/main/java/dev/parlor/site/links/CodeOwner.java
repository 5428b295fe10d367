package dev.parlor.site.links;

import java.util.Optional;

/** A feature whose codes the home page's field takes, beside those of invitations. Each is a bean. */
public interface CodeOwner {
    /** The path of the page that a code, or a pasted link, leads to. */
    Optional<String> pathOf(String typed);
}
