package dev.parlor.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CommentStripperTest {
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
