package dev.parlor.features.admin;

import java.util.List;

/** Things that players make, which others can report and the host can search in a tab of the admin page. */
public interface Reportable {
    record Page(long total, List<?> rows) {}

    /** In a report, and of the text {@code page.admin.kind.<kind>}. */
    String kind();

    /** In the admin page's address, and of the text {@code page.admin.<tab>}. */
    String tab();

    /** Its fragment {@code rows(rows)} lists what a search found, and {@code actions(id)} has the buttons under a report. */
    String template();

    /** Throws a {@code Problem} if nothing has this id. */
    String nameOf(String id);

    Page search(String typed, int offset, int limit);
}
