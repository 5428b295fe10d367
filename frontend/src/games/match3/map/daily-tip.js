import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { ICONS, painted } from '../art/icons.js';
import { dailyAddress, loadIslands, todaysBoosters } from './islands.js';

/** For a player who is stuck: where the next booster comes from. It is hidden if the server cannot say. */
export async function dailyTip() {
  const daily = (await loadIslands().catch(() => null))?.daily;
  if (!daily) return make('p', { hidden: true });
  if (daily.done || daily.open.length === 0) return make('p', { className: 'm3-small' }, t('match3.isle.tip.tomorrow'));
  const [booster] = todaysBoosters(daily);
  const text = t('match3.isle.tip.today', t(`match3.booster.${booster}`));
  return make('a', { className: 'tool m3-small', href: dailyAddress(daily) }, painted(ICONS[booster]), text);
}
