import { completedIn, loadToday } from '../../core/daily/results.js';
import { find, setText } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';

/** Tells on the home page how far the player has come today. Until they have begun, the banner's own words stand. */
async function showDailyProgress() {
  const today = await loadToday().catch(() => null);
  if (!today?.streak?.current) return;
  const done = t('daily.done', completedIn(today).length, today.challenges.length);
  find('#daily-banner b').hidden = false;
  setText(find('#daily-banner b'), `${completedIn(today).length}/${today.challenges.length}`);
  setText(find('#daily-banner small'), `${done} · ${t('daily.streak', today.streak.current)}`);
}

// Also when the Back button restores the page.
window.addEventListener('pageshow', showDailyProgress);
