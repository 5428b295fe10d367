import { find, setText } from '../ui/dom.js';
import { plural, t } from '../ui/texts.js';
import { completedIn, loadToday } from './results.js';

/** Tells on the home page how far the player has come today. Until they have begun, the banner's own words stand. */
export async function showDailyProgress() {
  const today = await loadToday().catch(() => null);
  if (!today?.streak?.current) return;
  const done = t('daily.done', completedIn(today).length, today.challenges.length);
  setText(find('#daily-banner small'), `${done} · ${plural('daily.streak', today.streak.current)}`);
}
