package dev.parlor.features.slidingsolver;

import static java.lang.System.Logger.Level.WARNING;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/** Keeps a partition's tables in one file: the tables, then their checksum. */
final class TableCache {
    private static final System.Logger LOG = System.getLogger(TableCache.class.getName());

    /** Raise it when the meaning of the tables' bytes changes. */
    private static final int FORMAT = 1;

    /** The JDK copies each read or write through a native buffer as large, and keeps that buffer. */
    private static final int CHUNK_BYTES = 1 << 16;

    private static final String UNFINISHED = ".part";

    private final Path folder;
    private final String name;
    private final Partition partition;

    TableCache(Path folder, Partition partition) {
        this.folder = folder;
        this.name = "sliding-" + partition.side() + "x" + partition.side() + ".tables";
        this.partition = partition;
    }

    Path file() {
        return folder.resolve(name);
    }

    /** A folder that cannot be read or written costs a build at each start, and nothing else. */
    PatternTables loadOrBuild() {
        if (Files.exists(file())) {
            try {
                return load();
            } catch (IOException e) {
                Interruption.check();
                LOG.log(WARNING, "Building {0} again: {1}", file(), e);
            }
        }
        PatternTables tables = PatternTables.build(partition);
        try {
            store(tables);
        } catch (IOException e) {
            Interruption.check();
            LOG.log(WARNING, "Could not write {0}, so the next start builds it again: {1}", file(), e);
        }
        return tables;
    }

    private PatternTables load() throws IOException {
        try (var in = new DataInputStream(Files.newInputStream(file()))) {
            var tables = new ArrayList<byte[]>();
            for (List<Integer> pattern : partition.patterns()) {
                var table = new byte[Partition.placements(pattern)];
                for (int at = 0; at < table.length; at += CHUNK_BYTES) {
                    in.readFully(table, at, Math.min(CHUNK_BYTES, table.length - at));
                }
                tables.add(table);
            }
            if (in.readInt() != checksum(tables) || in.read() != -1) {
                throw new IOException("the checksum does not match");
            }
            return new PatternTables(partition, List.copyOf(tables));
        }
    }

    /** Does not sync: the checksum finds a file that a power cut has torn. */
    private void store(PatternTables tables) throws IOException {
        Files.createDirectories(folder);
        try (var leftByCrashes = Files.newDirectoryStream(folder, name + "*" + UNFINISHED)) {
            for (Path part : leftByCrashes) {
                Files.deleteIfExists(part);
            }
        }
        Path part = Files.createTempFile(folder, name, UNFINISHED);
        try {
            try (var out = new DataOutputStream(Files.newOutputStream(part))) {
                for (byte[] table : tables.tables()) {
                    for (int at = 0; at < table.length; at += CHUNK_BYTES) {
                        out.write(table, at, Math.min(CHUNK_BYTES, table.length - at));
                    }
                }
                out.writeInt(checksum(tables.tables()));
            }
            Files.move(part, file(), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    /** Covers the format and the patterns too, so that tables from another version fail it. */
    private int checksum(List<byte[]> tables) {
        var crc = new CRC32C();
        crc.update((FORMAT + " " + partition.patterns()).getBytes(US_ASCII));
        tables.forEach(crc::update);
        return (int) crc.getValue();
    }
}
