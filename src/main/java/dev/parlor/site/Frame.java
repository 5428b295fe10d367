package dev.parlor.site;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.texts.Texts;
import dev.parlor.players.identity.Guests;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.players.identity.Tokens;
import dev.parlor.players.security.Credentials;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.support.RequestContextUtils;
import org.springframework.web.util.WebUtils;

/** What every page has around its own content: its visitor, its theme, and what its scripts need to start. */
@Component
public class Frame {
    private final Players players;
    private final Credentials credentials;
    private final Tokens tokens;
    private final Guests guests;
    private final Settings settings;
    private final Texts texts;
    private final Catalog catalog;
    private final Assets assets;
    private final Logo logo;
    private final Templates templates;
    // Spring's proxies, which stand for the request of the current thread.
    private final HttpServletRequest request;
    private final HttpServletResponse response;

    Frame(
            Players players,
            Credentials credentials,
            Tokens tokens,
            Guests guests,
            Settings settings,
            Texts texts,
            Catalog catalog,
            Assets assets,
            Logo logo,
            Templates templates,
            HttpServletRequest request,
            HttpServletResponse response) {
        this.players = players;
        this.credentials = credentials;
        this.tokens = tokens;
        this.guests = guests;
        this.settings = settings;
        this.texts = texts;
        this.catalog = catalog;
        this.assets = assets;
        this.logo = logo;
        this.templates = templates;
        this.request = request;
        this.response = response;
    }

    /** The id of the player whose cookie this is. */
    public Optional<String> knownVisitor() {
        return credentials.cookieToken(request).flatMap(tokens::playerOf);
    }

    /** The player whose cookie this is, or else a new guest. */
    public Player visitor() {
        Optional<String> token = credentials.cookieToken(request);
        Optional<String> id = token.flatMap(tokens::playerOf);
        if (id.isPresent()) {
            credentials.setCookie(token.get(), request, response);
            return players.get(id.get());
        }
        var guest = guests.create(Optional.empty(), false, locale(), request.getRemoteAddr());
        credentials.setCookie(guest.token(), request, response);
        return guest.player();
    }

    /** The script's facts become the JSON in {@code #boot}, beside the visitor and the texts, unless they bring their own. */
    public ModelAndView page(String template, Player visitor, @Nullable String game, Map<String, Object> forScript) {
        var boot = new HashMap<>(forScript);
        boot.put("me", visitor);
        boot.put("publishing", settings.publishing());
        boot.put("freeTextNames", settings.freeTextNames());
        boot.put("friends", settings.friends());
        boot.put("challenges", settings.challenges());
        boot.put("slowGames", settings.slowGames());
        boot.put("games", catalog.allGames().stream().map(Game::name).toList());
        settings.httpsHost().ifPresent(host -> boot.put("httpsHost", host));
        boot.put("csrf", ((CsrfToken) request.getAttribute(CsrfToken.class.getName())).getToken());
        boot.putIfAbsent("texts", texts.forScripts(locale(), game));
        return bare(template)
                .addObject("me", visitor)
                .addObject("formats", new Formats(texts, settings.timeZone(), locale()))
                .addObject("freeTextNames", settings.freeTextNames())
                .addObject("friends", settings.friends())
                .addObject("parties", settings.parties())
                .addObject("languages", languages())
                .addObject("siteNotice", settings.siteNotice())
                .addObject("game", game)
                .addObject("pieces", templates.piecesOf(template))
                // No name can then close the script element that holds it.
                .addObject("boot", Json.write(boot).replace("<", "\\u003c"));
    }

    /** A page with no visitor and no script, which needs no database. */
    ModelAndView bare(String template) {
        Cookie theme = WebUtils.getCookie(request, "parlor_theme");
        boolean picked = theme != null && Set.of("light", "dark").contains(theme.getValue());
        return new ModelAndView(template)
                .addObject("assets", assets.base())
                .addObject("logo", logo.address())
                .addObject("touchIcon", logo.touchIcon())
                .addObject("reloadsLive", assets.folder().isPresent())
                .addObject("theme", picked && theme != null ? theme.getValue() : null);
    }

    /** Each by its tag, and named in its own words. */
    private Map<String, String> languages() {
        var names = new LinkedHashMap<String, String>();
        for (Locale language : texts.languages()) {
            names.put(language.toLanguageTag(), texts.getMessage("page.language.own-name", null, language));
        }
        return names;
    }

    private Locale locale() {
        return RequestContextUtils.getLocale(request);
    }
}
