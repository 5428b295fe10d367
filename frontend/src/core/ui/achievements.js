import { api, me } from '../net/http.js';
import { recall, remember } from '../store.js';

/** Presents a medal for what the player has earned since this browser last asked. The first call only stores the list. */
export async function announceAchievements() {
  /** @type {{ achievements: { name: string, earned: boolean }[] } | null} */
  const answer = await api('/api/me/achievements').catch(() => null);
  if (!answer) return;
  const earned = answer.achievements.filter((one) => one.earned).map((one) => one.name);
  const key = `achievements.${me().id}`;
  const known = recall(key, earned);
  remember(key, earned);
  const names = earned.filter((name) => !known.includes(name));
  if (names.length > 0)
    import('./award.js').then(
      ({ presentAwards }) => presentAwards(names),
      () => {},
    );
}
