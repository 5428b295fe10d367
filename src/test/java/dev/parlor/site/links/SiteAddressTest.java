package dev.parlor.site.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parlor.site.links.SiteAddress.Reach;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The addresses here are only text: nothing is opened. */
class SiteAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://games.example | http://localhost:8080    | container | https://games.example    | ANYONE
            ''                    | https://games.example    | loopback  | https://games.example    | ANYONE
            ''                    | http://192.168.1.20:8080 | container | http://192.168.1.20:8080 | SAME_NETWORK
            ''                    | http://172.20.0.3        | home      | http://172.20.0.3        | SAME_NETWORK
            ''                    | http://100.101.7.3:8080  | home      | http://100.101.7.3:8080  | SAME_NETWORK
            ''                    | https://pi.tail1.ts.net  | home      | https://pi.tail1.ts.net  | SAME_NETWORK
            ''                    | http://100.128.7.3       | home      | http://100.128.7.3       | ANYONE
            ''                    | http://my_laptop:8080    | home      | http://my_laptop:8080    | SAME_NETWORK
            ''                    | http://laptop.local:8080 | home      | http://laptop.local:8080 | SAME_NETWORK
            ''                    | http://localhost:8080    | home      | http://192.168.1.7:8080  | SAME_NETWORK
            ''                    | http://127.0.0.1:9000    | home      | http://192.168.1.7:8080  | SAME_NETWORK
            ''                    | http://[::1]:8080        | home      | http://192.168.1.7:8080  | SAME_NETWORK
            ''                    | http://localhost:8080    | loopback  | http://localhost:8080    | LOOPBACK
            ''                    | http://localhost:9000    | container | http://localhost:9000    | CONTAINER
            ''                    | http://localhost:8080    | offline   | http://localhost:8080    | OFFLINE
            """)
    void anInvitationCarriesAnAddressThatAFriendCanOpen(
            String publicUrl, URI used, String machine, String origin, Reach reach) {
        var network = new Network(
                machine.equals("container"),
                machine.equals("loopback"),
                machine.equals("offline") ? Optional.empty() : Optional.of("192.168.1.7"));

        assertThat(SiteAddress.choose(publicUrl, used, 8080, network)).isEqualTo(new SiteAddress(origin, reach));
    }

    @Test
    void theLocalAddressIsOneOfThisMachinesOwn() throws Exception {
        assertThat(Network.ofThisMachine(InetAddress.getLoopbackAddress()).boundToLoopback())
                .isTrue();
        var found = Network.ofThisMachine(null).localAddress();
        assumeTrue(found.isPresent(), "Skipped: this machine is on no network");

        assertThat(NetworkInterface.getByInetAddress(InetAddress.getByName(found.get()))
                        .isLoopback())
                .isFalse();
    }

    @Test
    void theHostIsToldTheAddressOnTheLocalNetwork() {
        assertThat(SiteAddresses.forFriends(new SiteAddress("http://192.168.1.7:8080", Reach.SAME_NETWORK)))
                .isEqualTo("On this network:   http://192.168.1.7:8080");
    }
}
