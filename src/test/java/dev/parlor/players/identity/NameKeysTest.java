package dev.parlor.players.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Admin;
import dev.parlor.support.Guest;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;

class NameKeysTest {
    private static final String PASSWORD = "the same for all";

    private final TestSite site = TestSite.shared();

    @Test
    void anAccountSignsInAsAPhoneTypesItsNameAndHasNoTwin() {
        Guest owner = account("D'Arcy Alice");

        assertThat(signIn("d’arcy alice")).isEqualTo(owner.id());
        for (String twin : List.of("D’Arcy Alice", "D'Arcy Alice" + Character.toString(0xE0100), "D'ARCY ALİCE")) {
            assertThat(site.guest()
                            .post("/api/me/account", "name", twin, "password", PASSWORD)
                            .text("code"))
                    .isEqualTo("name-taken");
        }
    }

    @Test
    void storedAccountsThatComeToShareAKeyEachStillSignIn() {
        Guest straight = storedAccount("O'Neil");
        Guest curly = storedAccount("O’Neil");
        Guest alone = storedAccount("İlker`s");

        new ResourceDatabasePopulator(new ClassPathResource("db/migration/V9__name_keys.sql"))
                .execute(site.bean(DataSource.class));
        site.bean(NameKeys.class).afterPropertiesSet();

        assertThat(List.of("o'neil", "o’neil", "ilker's"))
                .map(this::signIn)
                .containsExactly(straight.id(), curly.id(), alone.id());
        assertThat(curly.send("PATCH", "/api/me", Site.body("name", "O’NEIL")).text("name"))
                .isEqualTo("O’NEIL");
        assertThat(curly.send("PATCH", "/api/me", Site.body("name", "O'Neil")).text("code"))
                .isEqualTo("name-taken");
        assertThat(signIn("O'Neil")).isEqualTo(straight.id());
        straight.send("PATCH", "/api/me", Site.body("name", "Neil the First"));
        assertThat(signIn("O'Neil")).isEqualTo(curly.id());
    }

    @Test
    void theHostFindsANameByAnyOfItsWordsAndTurnsPages() {
        List<String> ids = IntStream.range(10, 37)
                .mapToObj(number -> site.guest("Brave Q&kka+ " + number).id())
                .toList();
        Admin admin = Admin.of(site);

        String first = admin.get("/admin?tab=players&q=q%26KKA%2B").body();
        String next = matches("(?<=rel=\"next\" href=\")[^\"]+", first).get(0).replace("&amp;", "&");

        assertThat(found(first)).isEqualTo(ids.subList(0, 25));
        assertThat(found(admin.get(next).body())).isEqualTo(ids.subList(25, 27));
        assertThat(admin.get(next + "9").body()).contains("Page 2 of 2", ids.get(26));
        assertThat(found(admin.get("/admin?tab=players&q=12+kka%2B+brave").body()))
                .containsExactly(ids.get(2));
        assertThat(found(admin.get("/admin?tab=players&q=" + ids.get(5)).body()))
                .containsExactly(ids.get(5));
    }

    private static List<String> found(String page) {
        return matches("(?<=/admin\\?player=)\\w+", page);
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private Guest account(String name) {
        Guest guest = site.guest();
        assertThat(guest.post("/api/me/account", "name", name, "password", PASSWORD)
                        .status())
                .isEqualTo(201);
        return guest;
    }

    /** With the keys that it had before the migration. */
    private Guest storedAccount(String name) {
        Guest guest = account("Stand-in");
        String key = Names.narrowKey(name);
        site.bean(JdbcTemplate.class)
                .update(
                        "UPDATE player SET name = ?, name_key = ?, account_key = ? WHERE id = ?",
                        name,
                        key,
                        key,
                        guest.id());
        return guest;
    }

    private String signIn(String name) {
        return site.post("/api/sign-in", "name", name, "password", PASSWORD).text("id");
    }
}
