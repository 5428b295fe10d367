import { make } from '../../../../core/ui/dom.js';
import { formatSpan, t } from '../../../../core/ui/texts.js';
import { threeStars } from '../../art/icons.js';
import { villager } from '../art/people.js';
import { wholePiece } from '../art/pieces.js';
import { KEEPSAKE } from '../news.js';
import { listed, wordsOf } from '../words.js';
import { aside, openSheet, playLink } from './sheet.js';

/** @param {number} trial */
const addressOf = (trial) => `/play/match3/weekly?trial=${trial}`;

/** @param {import('../islands.js').Journey} journey */
export function open({ festival: { island, endsAt, stars }, islands, at }) {
  const next = stars.indexOf(0) + 1;
  const trials = stars.map((earned, index) => {
    const trial = index + 1;
    const isOpen = earned > 0 || trial === next;
    const face = make('b', {}, String(trial));
    const stop = isOpen ? make('a', { href: addressOf(trial) }, face) : make('span', {}, face);
    stop.className = `isle-stop isle-level ${earned ? 'won' : isOpen ? 'open' : 'locked'}`;
    if (!isOpen) stop.setAttribute('role', 'img');
    const standing = isOpen ? t('match3.stars', earned) : t('match3.isle.locked');
    stop.setAttribute('aria-label', listed(t('match3.week.trial', trial), standing));
    if (earned) stop.append(threeStars(earned));
    return make('li', {}, stop);
  });
  const keepsake = wordsOf({ island, place: KEEPSAKE }).name;
  const prize = islands[island - 1].hasKeepsake ? t('match3.week.stars') : t('match3.week.prize', keepsake);
  const best = next || stars.findIndex((earned) => earned < 3) + 1;
  openSheet({
    title: t(`match3.week.theme.${island}`),
    island,
    picture: [villager(island, 2), wholePiece(island, KEEPSAKE), villager(island, KEEPSAKE)],
    content: [
      make('p', {}, t(`match3.week.about.${island}`)),
      make('ol', { className: 'isle-trials' }, ...trials),
      aside(prize),
      aside(t('match3.week.ends', formatSpan(endsAt - at))),
    ],
    actions: best ? [playLink(t('match3.week.play', best), addressOf(best))] : [],
  });
}
