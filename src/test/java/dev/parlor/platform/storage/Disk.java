package dev.parlor.platform.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/** A file layer for H2 that knows what was synced, and so what a power cut could leave of the database's file. */
public final class Disk extends FilePathWrapper {
    /** A write, or a truncation if it has no bytes. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Change(int position, byte[] bytes) {
        byte[] applyTo(byte[] file) {
            if (bytes == null) {
                return Arrays.copyOf(file, Math.min(position, file.length));
            }
            byte[] changed = Arrays.copyOf(file, Math.max(file.length, position + bytes.length));
            System.arraycopy(bytes, 0, changed, position, bytes.length);
            return changed;
        }
    }

    /** The file at one moment. A disk may have stored any of the unsynced changes, in any order. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Moment(byte[] synced, List<Change> unsynced) {
        byte[] keeping(IntPredicate changes) {
            byte[] file = synced;
            for (int index = 0; index < unsynced.size(); index++) {
                file = changes.test(index) ? unsynced.get(index).applyTo(file) : file;
            }
            return file;
        }
    }

    static final String PREFIX = "disk:";

    static volatile Runnable beforeWrite = () -> {};

    private static volatile Channel last;

    static {
        FilePath.register(new Disk());
    }

    /** Of the database that was opened last. */
    static Moment now() {
        return last.now();
    }

    static void reset() {
        beforeWrite = () -> {};
    }

    @Override
    public String getScheme() {
        return "disk";
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        if (!name.endsWith(".mv.db")) {
            return getBase().open(mode);
        }
        last = new Channel(getBase().open(mode));
        return last;
    }

    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // A sync must be able to overtake a slow write.
    private static final class Channel extends FileBaseDefault {
        private final FileChannel file;
        private final List<Change> unsynced = new ArrayList<>();
        private byte[] synced;

        Channel(FileChannel file) throws IOException {
            this.file = file;
            synced = new byte[(int) file.size()];
            file.read(ByteBuffer.wrap(synced), 0);
        }

        synchronized Moment now() {
            return new Moment(synced, List.copyOf(unsynced));
        }

        @Override
        public int write(ByteBuffer source, long position) throws IOException {
            beforeWrite.run();
            synchronized (this) {
                var bytes = new byte[source.remaining()];
                source.duplicate().get(bytes);
                unsynced.add(new Change((int) position, bytes));
                return file.write(source, position);
            }
        }

        @Override
        protected synchronized void implTruncate(long size) throws IOException {
            unsynced.add(new Change((int) size, null));
            file.truncate(size);
        }

        @Override
        public synchronized void force(boolean metaData) {
            synced = now().keeping(change -> true);
            unsynced.clear();
        }

        @Override
        public int read(ByteBuffer target, long position) throws IOException {
            return file.read(target, position);
        }

        @Override
        public long size() throws IOException {
            return file.size();
        }

        @Override
        public synchronized FileLock tryLock(long position, long size, boolean shared) throws IOException {
            return file.tryLock(position, size, shared);
        }

        @Override
        protected void implCloseChannel() throws IOException {
            file.close();
        }
    }
}
