package dev.parlor.platform.texts;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.LocaleResolver;
import org.springframework.web.util.WebUtils;

/** Follows {@code Accept-Language} until the player picks a language, which the page keeps in a cookie. */
@Component(DispatcherServlet.LOCALE_RESOLVER_BEAN_NAME)
record LanguageResolver(Texts texts) implements LocaleResolver {
    @Override
    public Locale resolveLocale(HttpServletRequest request) {
        var wanted = new ArrayList<Locale>();
        Cookie picked = WebUtils.getCookie(request, "parlor_language");
        if (picked != null) {
            wanted.add(Locale.forLanguageTag(picked.getValue()));
        }
        if (request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) != null) {
            wanted.addAll(Collections.list(request.getLocales()));
        }
        return texts.bestOf(wanted);
    }

    @Override
    public void setLocale(HttpServletRequest request, @Nullable HttpServletResponse response, @Nullable Locale locale) {
        throw new UnsupportedOperationException("the page sets the language cookie itself");
    }
}
