package dev.parlor.app.host;

import dev.parlor.platform.storage.BackupMarks;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.springframework.util.FileSystemUtils;

/** A backup is a zip of the embedded database's file. It is unpacked and read through when made, and when restored. */
final class Backups {
    /** How the name of a backup's working folder begins. */
    static final String SCRATCH = ".parlor-backup";

    private Backups() {}

    interface Zipper {
        void zipTo(Path zip) throws IOException, SQLException;
    }

    /** For the command, whether the site runs or not. */
    static String write(DataFolder folder, Path backup) throws IOException, SQLException {
        folder.requireDatabase();
        String report = write(backup, zip -> {
            if (folder.isInUse()) {
                BackupRequests.request(folder, zip);
            } else {
                try (Connection database = folder.open()) {
                    zip(database, zip);
                }
            }
        });
        new BackupMarks(folder.path()).made(System.currentTimeMillis());
        return report;
    }

    static String write(Path backup, Zipper zipper) throws IOException, SQLException {
        Path beside = backup.getParent();
        if (Files.exists(backup)) {
            throw new HostError(backup + " exists already; name a new file");
        } else if (beside == null || !Files.isDirectory(beside)) {
            throw new HostError("there is no folder " + beside + " to put the backup in");
        }
        Path scratch = Files.createTempDirectory(beside, SCRATCH);
        try {
            Path zip = scratch.resolve("backup.zip");
            zipper.zipTo(zip);
            String contents = unpack(zip, new DataFolder(scratch));
            if (zip.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                // It holds the hashes of passwords.
                Files.setPosixFilePermissions(zip, PosixFilePermissions.fromString("rw-------"));
            }
            Files.move(synced(zip), backup);
            return "Backed up " + contents + " to " + backup + ".";
        } finally {
            FileSystemUtils.deleteRecursively(scratch);
        }
    }

    static String restore(Path backup, DataFolder folder, boolean mayReplace) throws IOException {
        if (!Files.isRegularFile(backup)) {
            throw new HostError("there is no file " + backup);
        }
        folder.requireUnused();
        boolean replaces = Files.exists(folder.file());
        if (replaces && !mayReplace) {
            throw new HostError(folder.path()
                    + " has a database already; add --replace to set that aside, or give another --parlor.data-dir");
        }
        folder.create();
        var scratch = new DataFolder(Files.createTempDirectory(folder.path(), ".parlor-restore"));
        try {
            String report = "Restored " + unpack(backup, scratch) + " to " + folder.path() + ".";
            synced(scratch.file());
            // Unpacking takes long enough for a site to have started.
            folder.requireUnused();
            if (replaces) {
                String time =
                        Instant.now().truncatedTo(ChronoUnit.MILLIS).toString().replace(":", "");
                Path aside = Files.move(folder.file(), folder.path().resolve(DataFolder.FILE + ".before-" + time));
                report += " The database that was there is now " + aside.getFileName() + ".";
            }
            Files.move(scratch.file(), folder.file());
            return report;
        } finally {
            FileSystemUtils.deleteRecursively(scratch.path());
        }
    }

    /** H2 overwrites nothing in its file while it copies, so the copy is of one moment. Writes go on meanwhile, but a second copy waits: the end of one would let H2 overwrite again. */
    static synchronized void zip(Connection database, Path zip) throws SQLException {
        new Tables(database).execute("BACKUP TO '" + zip.toString().replace("'", "''") + "'");
    }

    /** Says what it holds. */
    private static String unpack(Path backup, DataFolder into) {
        try (var zip = new ZipInputStream(Files.newInputStream(backup))) {
            ZipEntry entry = zip.getNextEntry();
            if (entry == null || !entry.getName().equals(DataFolder.FILE)) {
                throw new HostError(backup + " is no backup of Parlor: it is not a zip of " + DataFolder.FILE);
            }
            Files.copy(zip, into.file(), StandardCopyOption.REPLACE_EXISTING);
            try (Connection database = into.open()) {
                var tables = new Tables(database);
                return String.format(
                        Locale.ROOT,
                        "%,d rows (players: %,d, rooms: %,d)",
                        tables.readAll(),
                        tables.count("player"),
                        tables.count("room"));
            }
        } catch (IOException | SQLException e) {
            throw new HostError("the backup could not be unpacked and read: " + HostError.causeOf(e));
        }
    }

    private static Path synced(Path file) throws IOException {
        try (var channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        return file;
    }
}
