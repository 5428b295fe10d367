package dev.parlor.rooms.opening;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodesTest {
    @ParameterizedTest
    @ValueSource(strings = {"K5X28", "k5x28", " K5 X28\n", "k5-x28.", "Ｋ５Ｘ２８", "KSXZB", "“K5X28”"})
    void aCodeIsReadAsPeopleTypeIt(String typed) {
        assertThat(Codes.read(typed)).contains("K5X28");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "K5X2", "K5X288", "棋棋棋棋棋"})
    void anythingElseIsNoCode(String typed) {
        assertThat(Codes.read(typed)).isEmpty();
    }

    @Test
    void everyCodeThatIsGivenOutReadsAsItself() {
        for (int round = 0; round < 1_000; round++) {
            String code = Codes.next();
            assertThat(Codes.read(code)).contains(code);
        }
    }
}
