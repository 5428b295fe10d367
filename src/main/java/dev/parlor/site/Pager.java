package dev.parlor.site;

import dev.parlor.platform.http.Problem;

/** A page's place in a long list, for the template's pager. Both neighbours are 0 where there is none. */
public record Pager(int page, long pages, long previous, long next) {
    private static final int MAX_PAGE = 1_000_000;

    public static Pager of(int page, long total, int rows) {
        long pages = (total + rows - 1) / rows;
        return new Pager(page, pages, Math.min(page - 1L, pages), page < pages ? page + 1L : 0);
    }

    /** The page asked for, or the last if the list ends before it. */
    public static int nearest(int page, long total, int rows) {
        return (int) Math.min(page, Math.max(1, (total + rows - 1) / rows));
    }

    public static int offset(int page, int rows) {
        if (page < 1 || page > MAX_PAGE) {
            throw Problem.badRequest("page must be from 1 to " + MAX_PAGE);
        }
        return (page - 1) * rows;
    }
}
