package dev.parlor.features.push;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only compares texts; nothing is looked up or posted. */
class PushServicesTest {
    private final PushServices services = new PushServices(List.of("https://push.example", "https://*.notify.example"));

    @ParameterizedTest
    @ValueSource(strings = {"https://push.example/send/a-B_c:d", "https://eu-2.notify.example/w/?token=a%2bb%3d"})
    void anAddressAtAListedServiceIsAllowed(String endpoint) {
        assertThat(services.allow(endpoint)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "http://push.example/a",
                "https://push.example:8443/a",
                "https://push.example.other.example/a",
                "https://push.example@other.example/a",
                "https://other.example/push.example",
                "https://othernotify.example/a",
                "https://other.example#.notify.example/a",
                "https://a.push.example/a",
                "https://push.example/a b",
                "https://push.example/%zz"
            })
    void anyOtherIsNot(String endpoint) {
        assertThat(services.allow(endpoint)).isFalse();
    }

    @Test
    void anOverlongAddressIsNot() {
        assertThat(services.allow("https://push.example/" + "a".repeat(60_000))).isFalse();
    }
}
