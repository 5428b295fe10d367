package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Looks at the canvas of a 2x2 board whose tiles are 3 1 / 0 2. */
class SlidingPicturesIT {
    private static final Path SAMPLES = Path.of("..", "shared", "data", "pictures");
    /** Red, green and blue of the board, shrunk to 16x16. */
    private static final String SAMPLE_CANVAS = """
            async () => {
              await new Promise(requestAnimationFrame);
              const pen = Object.assign(document.createElement('canvas'), { width: 16, height: 16 }).getContext('2d');
              pen.imageSmoothingQuality = 'high';
              pen.drawImage(document.querySelector('.stage canvas'), 0, 0, 16, 16);
              return [...pen.getImageData(0, 0, 16, 16).data].filter((value, index) => index % 4 < 3);
            }""";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private Page page;

    @BeforeEach
    void openABoard() {
        page = browsers.desktop();
        Browsers.still(page);
        Puzzle.open(TestSite.shared(), page, "/play/sliding/practice?rows=2&tiles=3,1,0,2");
    }

    @Test
    void everySamplePictureWorksAndExifIsObeyed() throws IOException {
        assumeTrue(Files.isDirectory(SAMPLES), () -> "Skipped: no sample pictures at " + SAMPLES);
        var looks = new HashMap<String, List<Integer>>();
        try (var files = Files.list(SAMPLES)) {
            for (Path file : files.sorted().toList()) {
                page.locator("#tools").getByTitle("Plain numbers").click();
                List<Integer> plain = awaitLook(this::isPlain);
                choose(file.getFileName().toString(), Files.readAllBytes(file));
                assertThat(page.locator("#tools .sl-photo-note")).containsText("It stays in this browser");
                looks.put(file.getFileName().toString(), awaitLook(look -> difference(look, plain) > 10));
            }
        }

        for (String turned : List.of("exif-3.jpg", "exif-6.jpg", "exif-7.jpg")) {
            assertThat(difference(looks.get(turned), looks.get("exif-1.jpg")))
                    .as(turned)
                    .isLessThan(5);
        }
        page.reload();
        assertThat(page.locator(".mirror")).isVisible();
        awaitLook(look -> difference(look, looks.get("exif-7.jpg")) < 1);
    }

    @Test
    @Tag("long")
    void aPhotoOf50MegapixelsIsCroppedFollowsItsTilesStaysInTheBrowserAndSurvivesAReload() throws IOException {
        var uploads = new ArrayList<String>();
        page.onRequest(request -> {
            if (!request.method().equals("GET")) {
                uploads.add(request.url());
            }
        });

        choose("large.png", quarters(10_000, 5_000));
        assertThat(page.locator("#tools .sl-photo-note")).containsText("It stays in this browser");
        awaitQuarters();
        page.reload();
        assertThat(page.locator(".mirror")).isVisible();

        awaitQuarters();
        assertThat(uploads).isEmpty();
        assertThat(page.locator("#tools").getByTitle("Your photo").locator("img"))
                .hasJSProperty("naturalWidth", 2048);
    }

    @Test
    void aPhotoCanBeDroppedRemovedAndPasted() throws IOException {
        String hand = """
                ([type, base64]) => {
                  const data = new DataTransfer();
                  data.items.add(new File([Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))], 'a.png'));
                  document.dispatchEvent(type === 'drop'
                      ? new DragEvent(type, { dataTransfer: data }) : new ClipboardEvent(type, { clipboardData: data }));
                }""";
        String png = Base64.getEncoder().encodeToString(quarters(400, 200));

        page.evaluate(hand, List.of("drop", png));
        awaitQuarters();
        page.locator("#tools").getByText("Remove photo").click();
        awaitLook(look -> !showsQuarters(look));
        page.evaluate(hand, List.of("paste", png));

        awaitQuarters();
        assertThat(page.locator("#toast")).containsText("Your photo is on the tiles");
    }

    @Test
    void anUnreadableFileGetsAMessageThatNamesTheFormats() {
        choose("holiday.heic", "no picture".getBytes(UTF_8));

        assertThat(page.locator("#tools .sl-photo-note")).containsText("JPEG, PNG, WebP and GIF work");
        assertThat(page.locator("#tools").getByTitle("Balloon day")).hasAttribute("aria-pressed", "true");
    }

    private void choose(String name, byte[] bytes) {
        page.locator("#tools input[type=file]").setInputFiles(new FilePayload(name, "application/octet-stream", bytes));
    }

    /** Twice as wide as high. Its middle square has a red, a green and a blue quarter; the rest is black. */
    private static byte[] quarters(int width, int height) throws IOException {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED);
        var pen = image.createGraphics();
        List<Color> colours = List.of(Color.RED, Color.GREEN, Color.BLUE);
        int side = height / 2;
        for (int quarter = 0; quarter < colours.size(); quarter++) {
            pen.setColor(colours.get(quarter));
            pen.fillRect(width / 4 + quarter % 2 * side, quarter / 2 * side, side, side);
        }
        var png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }

    private void awaitQuarters() {
        awaitLook(SlidingPicturesIT::showsQuarters);
    }

    /** Near each tile's outer edge, where a stretched photo would be black. */
    private static boolean showsQuarters(List<Integer> look) {
        return channel(look, 3, 6, 2) > 200
                && channel(look, 9, 6, 0) > 200
                && channel(look, 12, 11, 1) > 200
                && channel(look, 3, 6, 0) < 60
                && channel(look, 9, 6, 2) < 60;
    }

    /** Tile 1 is then lacquer red. */
    private boolean isPlain(List<Integer> look) {
        return channel(look, 12, 5, 0) > 180 && channel(look, 12, 5, 1) < 130 && channel(look, 3, 5, 1) > 190;
    }

    private static int channel(List<Integer> look, int x, int y, int channel) {
        return look.get(3 * (16 * y + x) + channel);
    }

    private static double difference(List<Integer> one, List<Integer> other) {
        return IntStream.range(0, one.size())
                .map(index -> Math.abs(one.get(index) - other.get(index)))
                .average()
                .orElseThrow();
    }

    private List<Integer> awaitLook(Predicate<List<Integer>> wanted) {
        return Puzzle.await(this::look, wanted);
    }

    private List<Integer> look() {
        return ((List<?>) page.evaluate(SAMPLE_CANVAS))
                .stream().map(Integer.class::cast).toList();
    }
}
