package dev.parlor.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class ProxyFilterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                   | 127.0.0.1       | 203.0.113.7                        | 127.0.0.1            | false
            10.0.0.0/8           | 11.0.0.1        | 203.0.113.7                        | 11.0.0.1             | false
            10.0.0.1             | 10.0.0.2        | 203.0.113.7                        | 10.0.0.2             | false
            172.16.0.0/12        | 172.32.0.1      | 203.0.113.7                        | 172.32.0.1           | false
            172.16.0.0/12        | 172.31.255.1    | 203.0.113.7                        | 203.0.113.7          | true
            10.0.0.0/8           | 10.1.1.1        | 192.0.2.1, 203.0.113.7             | 203.0.113.7          | true
            10.0.0.0/8, ::1      | 0:0:0:0:0:0:0:1 | 10.9.9.9, 203.0.113.7,10.0.0.5     | 203.0.113.7          | true
            10.0.0.0/8           | 10.1.1.1        | 203.0.113.7:51000                  | 203.0.113.7          | true
            10.0.0.0/8           | 10.1.1.1        | [2001:db8::7]:51000                | 2001:db8:0:0:0:0:0:7 | true
            fd00::/8             | fd12:0:0:0:0:0:0:1%2 | ::ffff:203.0.113.7            | 203.0.113.7          | true
            10.0.0.0/8           | 10.1.1.1        | 203.0.113.7, unknown               | 10.1.1.1             | true
            10.0.0.0/8           | 10.1.1.1        | ''                                 | 10.1.1.1             | true
            0.0.0.0/0            | 11.0.0.1        | ''                                 | 11.0.0.1             | true
            10.0.0.0/8           | a00:0:0:0:0:0:0:1 | 203.0.113.7                      | a00:0:0:0:0:0:0:1    | false
            fd00::/64            | 253.0.0.0       | 203.0.113.7                        | 253.0.0.0            | false
            """)
    void onlyATrustedProxyIsBelieved(String trusted, String peer, String forwardedFor, String visitor, boolean secure)
            throws Exception {
        var request = new MockHttpServletRequest();
        request.setRemoteAddr(peer);
        request.addHeader("X-Forwarded-For", forwardedFor);
        request.addHeader("X-Forwarded-Proto", "https");

        HttpServletRequest seen = filtered(request, "parlor.trusted-proxies", trusted);

        assertThat(seen.getRemoteAddr()).isEqualTo(visitor);
        assertThat(seen.isSecure()).isEqualTo(secure);
    }

    @ParameterizedTest
    @CsvSource({"games.example, true", "Games.example:443, true", "games.example:8080, false", "192.168.1.5:8080, false"
    })
    void aVisitToAnHttpsPublicAddressIsSecure(String host, boolean secure) throws Exception {
        var request = new MockHttpServletRequest();
        request.addHeader("Host", host);

        assertThat(filtered(request, "parlor.public-url", "https://games.example")
                        .isSecure())
                .isEqualTo(secure);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games.example    | /r/abc  | http  |      | https://games.example/r/abc?a=1
            games.example:80 | /       | http  |      | https://games.example/?a=1
            games.example    | /r/abc  | https |      |
            games.example    | /r/abc  | http  | none |
            games.example    | /api/me | http  |      |
            192.168.1.5      | /r/abc  | http  |      |
            """)
    void aPageByHttpIsRedirectedToAnHttpsPublicAddress(
            String host, String path, String scheme, String fetchSite, String target) throws Exception {
        var request = new MockHttpServletRequest("GET", path);
        request.setQueryString("a=1");
        request.addHeader("Host", host);
        request.addHeader("X-Forwarded-Proto", scheme);
        if (fetchSite != null) {
            request.addHeader("Sec-Fetch-Site", fetchSite);
        }
        var settings = new Binder(new MapConfigurationPropertySource(
                        Map.of("parlor.public-url", "https://games.example", "parlor.trusted-proxies", "127.0.0.1")))
                .bindOrCreate("parlor", Settings.class);
        var response = new MockHttpServletResponse();

        new ProxyFilter(settings).doFilter(request, response, new MockFilterChain());

        assertThat(response.getRedirectedUrl()).isEqualTo(target);
    }

    private static HttpServletRequest filtered(MockHttpServletRequest request, String setting, String value)
            throws Exception {
        var settings = new Binder(new MapConfigurationPropertySource(Map.of(setting, value)))
                .bindOrCreate("parlor", Settings.class);
        var chain = new MockFilterChain();
        new ProxyFilter(settings).doFilter(request, new MockHttpServletResponse(), chain);
        return (HttpServletRequest) chain.getRequest();
    }
}
