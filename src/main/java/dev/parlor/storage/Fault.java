package dev.parlor.storage;

import java.sql.SQLException;
import java.util.Set;
import org.springframework.transaction.TransactionException;

/** Why a transaction failed, and so what can be done about it. */
enum Fault {
    /** One of its writes is wrong or came too late. The others can succeed without it. */
    OF_A_WRITE,
    /** It met another server's transaction, and may succeed as it is. */
    COLLISION,
    /** The database is out of reach or out of room. It may even have committed. */
    OF_THE_DATABASE;

    /** The classes of SQLSTATE for bad data, a broken constraint and a bad statement. */
    private static final Set<String> OF_STATEMENTS = Set.of("22", "23", "42");

    static Fault of(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql) {
                String kind = (sql.getSQLState() + "??").substring(0, 2);
                return kind.equals("40") ? COLLISION : OF_STATEMENTS.contains(kind) ? OF_A_WRITE : OF_THE_DATABASE;
            }
        }
        return failure instanceof TransactionException ? OF_THE_DATABASE : OF_A_WRITE;
    }
}
