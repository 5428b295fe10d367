package dev.parlor.platform.storage;

import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;
import org.h2.api.ErrorCode;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.TransactionException;

/** Why something that uses the database failed, and so what can be done about it. */
public enum Fault {
    /** The work itself is wrong, and will fail again. Other work can succeed without it. */
    OF_THE_WORK,
    /** Its key is taken. It may succeed once it is decided afresh. */
    DUPLICATE,
    /** It met another server's transaction, and may succeed as it is. */
    COLLISION,
    /** The database is out of reach or out of room. A write may even have committed. */
    OF_THE_DATABASE;

    /** The classes of SQLSTATE in which one statement is at fault. H2 keeps most of its own errors in class 90. */
    private static final Set<String> OF_STATEMENTS = Set.of("02", "07", "0A", "21", "22", "23", "42", "54", "90");

    /** The errors of class 90 that do concern the whole database. */
    private static final Set<Integer> OF_H2_ITSELF = Set.of(
            ErrorCode.OBJECT_CLOSED,
            ErrorCode.DATABASE_ALREADY_OPEN_1,
            ErrorCode.IO_EXCEPTION_1,
            ErrorCode.IO_EXCEPTION_2,
            ErrorCode.FILE_CORRUPTED_1,
            ErrorCode.CONNECTION_BROKEN_1,
            ErrorCode.DATABASE_IS_READ_ONLY,
            ErrorCode.DATABASE_IS_CLOSED,
            ErrorCode.DATABASE_CALLED_AT_SHUTDOWN,
            ErrorCode.OUT_OF_MEMORY);

    public static Fault of(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql) {
                return ofStatement(sql);
            } else if (cause instanceof DataAccessResourceFailureException
                    || cause instanceof CannotCreateTransactionException) {
                return OF_THE_DATABASE;
            }
        }
        return failure instanceof TransactionException ? OF_THE_DATABASE : OF_THE_WORK;
    }

    /** Whether the same request may succeed later. That holds too for one that a full or closing pool turned away. */
    public static boolean isTemporary(Throwable failure) {
        return of(failure) != OF_THE_WORK
                || NestedExceptionUtils.getMostSpecificCause(failure) instanceof RejectedExecutionException;
    }

    private static Fault ofStatement(SQLException failure) {
        String state = String.valueOf(failure.getSQLState());
        if (state.equals("23505")) {
            return DUPLICATE;
        } else if (state.startsWith("40")) {
            return COLLISION;
        }
        return OF_STATEMENTS.stream().anyMatch(state::startsWith) && !OF_H2_ITSELF.contains(failure.getErrorCode())
                ? OF_THE_WORK
                : OF_THE_DATABASE;
    }
}
