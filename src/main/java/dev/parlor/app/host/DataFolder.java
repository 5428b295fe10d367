package dev.parlor.app.host;

import dev.parlor.platform.settings.Settings;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/** A folder with the embedded database's file, as another program than the site sees it. */
record DataFolder(Path path) {
    static final String FILE = "parlor.mv.db";

    /** Reading the settings checks them all. */
    static DataFolder of(Environment environment) {
        return new DataFolder(
                Binder.get(environment).bindOrCreate("parlor", Settings.class).dataFolder());
    }

    Path file() {
        return path.resolve(FILE);
    }

    void create() {
        try {
            Files.createDirectories(path);
        } catch (IOException e) {
            throw unusable(HostError.causeOf(e));
        }
        if (!Files.isWritable(path)) {
            throw unusable("this user may not write to it");
        }
    }

    /** H2 holds a lock on its file for as long as it has it open. */
    boolean isInUse() {
        if (!Files.exists(file())) {
            return false;
        }
        try (var channel = FileChannel.open(file(), StandardOpenOption.WRITE)) {
            return channel.tryLock() == null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return true;
        } catch (IOException e) {
            throw unusable(HostError.causeOf(e));
        }
    }

    void requireUnused() {
        if (isInUse()) {
            throw new HostError("the data folder " + path
                    + " is in use by a running Parlor; stop that first, or give another --parlor.data-dir");
        }
    }

    void requireDatabase() {
        if (!Files.exists(file())) {
            throw new HostError(
                    "there is no " + FILE + " in " + path + "; give the site's folder as --parlor.data-dir");
        }
    }

    /** No site can start on the folder until the connection is closed. Rows are read as they are asked for. */
    Connection open() throws SQLException {
        requireDatabase();
        requireUnused();
        if (path.toString().contains(";")) {
            throw unusable("its path has a semicolon");
        }
        String options = ";IFEXISTS=TRUE;LAZY_QUERY_EXECUTION=TRUE;MAX_COMPACT_TIME=0;TRACE_LEVEL_FILE=0";
        return DriverManager.getConnection("jdbc:h2:file:" + path.resolve("parlor") + options, "parlor", "");
    }

    private HostError unusable(String why) {
        return new HostError("cannot use the data folder " + path + " (" + why + "); see --parlor.data-dir");
    }
}
