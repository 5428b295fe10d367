package dev.parlor.features.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.texts.Texts;
import dev.parlor.support.Guest;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AvatarTest {
    private final TestSite site = TestSite.shared();
    private final Avatars avatars = site.bean(Avatars.class);

    @Test
    void everyGeneratedNameGetsItsOwnAnimal() {
        Texts texts = site.bean(Texts.class);
        for (Locale locale : texts.languages()) {
            for (String animal :
                    texts.getMessage("page.guest.animals", null, locale).split(" ", -1)) {
                String name = texts.getMessage("page.guest.name", new Object[] {"Bold", animal}, locale);
                assertThat(Stream.of(name, name + " 4711")
                                .map(each -> avatars.nameOf(
                                        avatars.generated("id", each).animal(), locale)))
                        .containsOnly(animal);
            }
        }
    }

    @Test
    void aWordThatOnlyEndsLikeAnAnimalIsNone() {
        assertThat(avatars.generated("id", "Harry Potter")).isEqualTo(Avatar.of("id"));
    }

    @Test
    void aPickedAvatarIsShownToOthersUntilItIsReset() {
        Guest player = site.guest("Sunny Otter");
        String picture = "/assets/avatars/" + player.id() + ".svg";
        String generated = site.get(picture).body();

        player.send("PUT", "/api/me/avatar", Site.body("avatar", "panda-0-1-2-3"));
        assertThat(site.get("/api/players/" + player.id()).text("avatar")).isEqualTo("panda-0-1-2-3");
        assertThat(site.get(picture).body())
                .isEqualTo(new Avatar(Animal.PANDA, 0, 1, 2, 3).svg())
                .isNotEqualTo(generated);

        assertThat(player.send("DELETE", "/api/me/avatar", "").json().has("avatar"))
                .isFalse();
        assertThat(site.get(picture + "?name=Sunny+Otter").body()).isEqualTo(generated);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "dragon-0-0-0-0", "fox-9-0-0-0", "fox-0-8-0-0", "fox-0-0-4-0", "fox-0-0-0-4", "<svg>"})
    void aCodeThatNamesNoAvatarIsRefused(String code) {
        assertThat(site.guest()
                        .send("PUT", "/api/me/avatar", Site.body("avatar", code))
                        .text("detail"))
                .startsWith("avatar must be a code");
    }
}
