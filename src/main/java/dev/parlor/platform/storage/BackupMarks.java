package dev.parlor.platform.storage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Optional;

/** Empty files in the data folder, whose times say how backups went. The command can leave them while no site runs. */
public record BackupMarks(Path dataFolder) {
    private static final String MADE = "last-backup";
    private static final String FAILED = "last-backup-failed";

    public void made(long at) throws IOException {
        mark(MADE, at);
        Files.deleteIfExists(dataFolder.resolve(FAILED));
    }

    public void failed(long at) throws IOException {
        mark(FAILED, at);
    }

    public Optional<Long> lastMade() {
        return timeOf(MADE);
    }

    /** Empty if a backup has been made since. */
    public Optional<Long> lastFailed() {
        return timeOf(FAILED);
    }

    private void mark(String name, long at) throws IOException {
        // Made anew, since another user may have left the last one.
        Files.deleteIfExists(dataFolder.resolve(name));
        Files.setLastModifiedTime(Files.createFile(dataFolder.resolve(name)), FileTime.fromMillis(at));
    }

    private Optional<Long> timeOf(String name) {
        return Optional.of(dataFolder.resolve(name).toFile())
                .filter(File::exists)
                .map(File::lastModified);
    }
}
