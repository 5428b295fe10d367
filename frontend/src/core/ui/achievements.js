import { api, me } from '../net/http.js';
import { recall, remember } from '../store.js';
import { t } from './texts.js';
import { toast } from './toast.js';

/** Names in a toast what the player has earned since this browser last asked. The first call only stores the list. */
export async function announceAchievements() {
  /** @type {{ achievements: { name: string, earned: boolean }[] } | null} */
  const answer = await api('/api/me/achievements').catch(() => null);
  if (!answer) return;
  const earned = answer.achievements.filter((one) => one.earned).map((one) => one.name);
  const key = `achievements.${me().id}`;
  const known = recall(key, earned);
  remember(key, earned);
  const names = earned.filter((name) => !known.includes(name)).map((name) => t(`achievement.${name}`));
  if (names.length > 0) toast(t('achievement.new', names.join(' · ')));
}
