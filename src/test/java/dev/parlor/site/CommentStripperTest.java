package dev.parlor.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class CommentStripperTest {
    private static String meaningOf(String code) {
        return Sources.print(Sources.parse(code));
    }

    @Test
    void everyScriptMeansTheSameWithoutItsComments() throws IOException {
        for (String path : Sources.endingIn(".js")) {
            String source = Sources.read(path);

            assertThat(meaningOf(CommentStripper.strip(source))).as(path).isEqualTo(meaningOf(source));
        }
    }

    @Test
    void theParserWouldSeeALineLostFromAString() {
        String source = "const link = `https:\n//example\n`;";

        assertThat(meaningOf(CommentStripper.strip(source))).isNotEqualTo(meaningOf(source));
    }

    @Test
    void onlyCommentsThatBeginALineGoAndEveryLineStaysInItsPlace() {
        String code = """
                // Why.
                /**
                 * @param {A} a
                 */
                function f(a) {
                  /** @type {B} */ (a).go('http://x/*');
                  return 2 /* kept */ * a; // kept
                }
                """;

        assertThat(CommentStripper.strip(code)).isEqualTo("""
                \n\n\n
                function f(a) {
                 (a).go('http://x/*');
                  return 2 /* kept */ * a; // kept
                }
                """);
    }
}
