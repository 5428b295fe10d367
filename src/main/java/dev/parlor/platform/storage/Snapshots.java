package dev.parlor.platform.storage;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Lets several JDBC queries see the database as of one moment. */
@Component
public class Snapshots {
    private final TransactionTemplate transactions;

    Snapshots(DataSource database) {
        transactions = new TransactionTemplate(new DataSourceTransactionManager(database));
        // H2's repeatable read takes its snapshot of each table at another moment. Neither database blocks for this
        // level.
        transactions.setIsolationLevel(TransactionDefinition.ISOLATION_SERIALIZABLE);
        transactions.setReadOnly(true);
    }

    public <T> T read(Supplier<T> queries) {
        return requireNonNull(transactions.execute(transaction -> queries.get()));
    }
}
