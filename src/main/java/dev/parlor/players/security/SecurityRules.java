package dev.parlor.players.security;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.http.Problems;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.Players;
import dev.parlor.players.identity.Tokens;
import jakarta.servlet.http.HttpServletRequest;
import java.util.regex.Pattern;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

@Configuration(proxyBeanMethods = false)
class SecurityRules {
    private static final Pattern CODE = Pattern.compile("/assets/[\\w/-]+\\.(js|css)");
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:;"
                    + " manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'";

    /** A page may load dozens of these, and its policy would be a fifth of their bytes. None of them is a document. */
    @Bean
    @Order(0)
    SecurityFilterChain codeFilters(HttpSecurity http) {
        return http.securityMatcher(request -> request.getMethod().equals("GET")
                        && CODE.matcher(request.getRequestURI()).matches())
                .sessionManagement(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .headers(headers -> headers.defaultsDisabled().contentTypeOptions(Customizer.withDefaults()))
                .build();
    }

    @Bean
    SecurityFilterChain filters(
            HttpSecurity http,
            Credentials credentials,
            Tokens tokens,
            Players players,
            Limits limits,
            Settings settings) {
        return http.sessionManagement(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .addFilterBefore(new TokenFilter(credentials, tokens, players, limits, settings), CsrfFilter.class)
                .csrf(csrf -> csrf.csrfTokenRepository(new DerivedCsrfTokens(credentials))
                        .requireCsrfProtectionMatcher(request ->
                                Caller.isKnownByCookie() && CsrfFilter.DEFAULT_CSRF_MATCHER.matches(request)))
                .authorizeHttpRequests(routes -> routes.requestMatchers("/api/me/**", "/ws")
                        .authenticated()
                        .anyRequest()
                        .permitAll())
                .exceptionHandling(errors -> errors.authenticationEntryPoint(
                                (request, response, cause) -> Problems.write(Problem.noCredentials(), response))
                        .accessDeniedHandler((request, response, cause) -> Problems.write(
                                Problem.forbidden("a request by cookie needs the page's X-CSRF-Token header"),
                                response)))
                .headers(headers -> headers.referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN))
                        // The host's other subdomains are not ours to decide about.
                        .httpStrictTransportSecurity(strict -> strict.includeSubDomains(false))
                        .addHeaderWriter((request, response) ->
                                response.setHeader("Content-Security-Policy", POLICY + ownSocket(request))))
                .build();
    }

    @Bean
    RequestRejectedHandler rejectedRequests() {
        return (request, response, cause) -> Problems.write(
                Problem.badRequest("the address or a header has characters that are not allowed"), response);
    }

    /** Before version 15.4, Safari does not count a page's own socket as 'self'. */
    private static String ownSocket(HttpServletRequest request) {
        String host = request.getHeader(HttpHeaders.HOST);
        return host != null && host.matches("[A-Za-z0-9.:-]+") ? " ws://" + host + " wss://" + host : "";
    }
}
