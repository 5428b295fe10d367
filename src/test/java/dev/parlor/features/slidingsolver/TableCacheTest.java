package dev.parlor.features.slidingsolver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableCacheTest {
    private static final PatternTables BUILT = PatternTables.build(Partition.EIGHT);

    private Path folder;
    private TableCache cache;
    private byte[] sound;

    @BeforeEach
    void buildInANewFolder(@TempDir Path temp) throws IOException {
        folder = temp.resolve("caches");
        cache = new TableCache(folder, Partition.EIGHT);
        assertSound(cache.loadOrBuild());
        sound = Files.readAllBytes(cache.file());
    }

    @Test
    void aSoundFileIsReadAndLeftAlone() throws IOException {
        var longAgo = FileTime.fromMillis(0);
        Files.setLastModifiedTime(cache.file(), longAgo);

        assertSound(cache.loadOrBuild());
        assertThat(Files.getLastModifiedTime(cache.file())).isEqualTo(longAgo);
    }

    @Test
    void aDamagedFileIsBuiltAgain() throws IOException {
        byte[] flipped = sound.clone();
        flipped[flipped.length / 2] ^= 1;
        for (byte[] damaged : List.of(
                flipped, new byte[0], Arrays.copyOf(sound, sound.length - 1), Arrays.copyOf(sound, sound.length + 1))) {
            Files.write(cache.file(), damaged);

            assertSound(cache.loadOrBuild());
            assertThat(cache.file()).hasBinaryContent(sound);
        }
    }

    @Test
    void tablesOfOtherPatternsAreNotTrusted() {
        new TableCache(folder, new Partition(3, List.of(List.of(1, 2, 4, 5), List.of(3, 6, 7, 8)))).loadOrBuild();

        assertSound(cache.loadOrBuild());
    }

    @Test
    void whatACrashLeftHalfWrittenIsRemoved() throws IOException {
        Files.move(cache.file(), Path.of(cache.file() + "123.part"));

        cache.loadOrBuild();

        assertThat(folder.toFile().listFiles()).containsExactly(cache.file().toFile());
    }

    @Test
    void aFolderThatCannotBeWrittenStillGivesTables() {
        Path underAFile = cache.file().resolve("caches");

        assertSound(new TableCache(underAFile, Partition.EIGHT).loadOrBuild());
    }

    private static void assertSound(PatternTables tables) {
        assertThat(tables.tables()).containsExactlyElementsOf(BUILT.tables());
    }
}
