package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Browsers;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DailyIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void aVisitorOnPlainHttpLeavesResumesSolvesAndCopiesTheResult() {
        long dayMs = Duration.ofDays(1).toMillis();
        site.skip(Duration.ofMillis(dayMs - site.now() % dayMs));
        String origin = "http://" + Browsers.PLAIN_HOST + ":" + site.port;
        Page page = browsers.desktop();
        var puzzle = new Puzzle(site, page);
        page.navigate(origin);
        page.locator("#daily-banner").click();
        page.locator("[data-game=sliding] .primary").click();
        assertThat(page.locator("#status")).containsText("only this attempt ranks");
        String address = page.url();
        puzzle.press("r");
        puzzle.button("Keep playing").click();
        new Table(page).choose("All challenges");
        page.getByText("Continue").click();
        assertThat(page).hasURL(address);

        Object view = page.evaluate(
                "fetch('/api/rooms/" + puzzle.room() + "').then(answer => answer.json()).then(room => room.view)");
        List<Integer> cells = Solo.solution(site, Json.MAPPER.valueToTree(view));
        site.skip(Duration.ofMinutes(1));
        page.evaluate(
                "cells => cells.forEach(cell => document.querySelectorAll('.mirror button')[cell].click())", cells);
        puzzle.button("Share").click();
        puzzle.button("Copy").click();
        assertThat(page.locator(".daily-dialog [role=status]")).containsText("Copied");
        page.evaluate(
                "document.querySelector('.daily-dialog').append(Object.assign(document.createElement('textarea'), { id: 'chat' }))");
        page.locator("#chat").press("ControlOrMeta+v");
        Assertions.assertThat(page.locator("#chat").inputValue())
                .matches("Parlor daily challenge, .*\nSliding puzzle: .* · #1 of 1\n" + origin + "/daily");

        page.navigate(origin + "/daily");
        assertThat(page.locator("#daily-streak")).containsText("1-day streak");
        assertThat(page.locator("[data-game=sliding] li.own")).isVisible();
        Assertions.assertThat(Browsers.accessibilityViolations(page)).isEmpty();

        site.skip(Duration.ofDays(1));
        page.reload();
        page.locator("#archive a[href^='/play/sliding']").first().click();
        assertThat(page.locator("#status")).containsText("Practice: the challenge of");
    }
}
