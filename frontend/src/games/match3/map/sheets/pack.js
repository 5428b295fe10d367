import { make } from '../../../../core/ui/dom.js';
import { t } from '../../../../core/ui/texts.js';
import { ICONS, painted } from '../../art/icons.js';
import { sign } from '../art/signs.js';
import { companionChoice } from './companions.js';
import { aside, openSheet } from './sheet.js';

/** @param {import('../islands.js').Journey} journey */
export function open({ overview }) {
  const { boosters, nextReward, stars } = overview;
  const stock = boosters.map(({ booster, left }) => {
    const name = make('strong', {}, t('match3.isle.stock', t(`match3.booster.${booster}`), left));
    const words = make('span', {}, name, make('small', {}, t(`match3.booster.${booster}.about`)));
    return make('li', {}, painted(ICONS[booster]), words);
  });
  const reward =
    nextReward && t('match3.isle.reward', t(`match3.booster.${nextReward.booster}`), stars, nextReward.stars);
  openSheet({
    title: t('match3.isle.pack'),
    island: 0,
    picture: [sign('pack')],
    content: [
      make('ul', { className: 'isle-rows' }, ...stock),
      aside(t('match3.isle.pack.about')),
      reward ? aside(reward) : '',
      make('h3', {}, t('match3.isle.companions')),
      companionChoice(overview),
    ],
  });
}
