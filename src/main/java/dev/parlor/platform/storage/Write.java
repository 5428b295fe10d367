package dev.parlor.platform.storage;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** An item, and what writes it together with the others of its kind. */
public record Write<T>(Writer<T> writer, T item) {
    /** Writes all of a transaction's items of one kind. After a failure it is called again, with each half of them. */
    public interface Writer<T> {
        void write(List<T> items);

        /** A transaction is cheaper if nothing in it uses JPA. A writer that says no must not, even to read. */
        default boolean usesJpa(T item) {
            return true;
        }

        /** Only so many heavy items share a commit, and others overtake those that are left. */
        default boolean isHeavy(T item) {
            return false;
        }
    }

    private static final Writer<Runnable> RUN_EACH = work -> work.forEach(Runnable::run);

    public static Write<Runnable> of(Runnable work) {
        return new Write<>(RUN_EACH, work);
    }

    /** Calls each writer once, in the order of their first items. */
    public static void all(List<? extends Write<?>> writes) {
        var byWriter = new LinkedHashMap<Writer<?>, List<Object>>();
        writes.forEach(write -> byWriter.computeIfAbsent(write.writer(), writer -> new ArrayList<>())
                .add(write.item()));
        byWriter.forEach(Write::writeItems);
    }

    public boolean usesJpa() {
        return writer.usesJpa(item);
    }

    boolean isHeavy() {
        return writer.isHeavy(item);
    }

    @SuppressWarnings("unchecked") // A write pairs its item with a writer of that type.
    private static <T> void writeItems(Writer<T> writer, List<Object> items) {
        writer.write((List<T>) items);
    }
}
