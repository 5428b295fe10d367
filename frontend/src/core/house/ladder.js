import { boot } from '../boot.js';
import { api } from '../net/http.js';
import { loadSheet, make } from '../ui/dom.js';
import { t } from '../ui/texts.js';

/** @typedef {{ opponent: string, rating: number }} Rung */
/** @typedef {{ opponents: Rung[], nearest: string }} Ladder */

/** @returns {Promise<Ladder>} */
export async function loadLadder() {
  const [ladder] = await Promise.all([api(`/api/house/${boot.game}`), styled]);
  return ladder;
}

const styled = loadSheet(new URL('ladder.css', import.meta.url));

/** @param {string} opponent */
const faceOf = (opponent) => make('img', { alt: '', src: new URL(`${opponent}.svg`, import.meta.url).href });

/** @param {string} opponent */
const addressOf = (opponent) => `/play/${boot.game}/house?opponent=${opponent}`;

/**
 * A link to a game against each, weakest first.
 * @param {Ladder} ladder
 * @param {string} marked
 */
export function ladderOf({ opponents }, marked) {
  const rungs = opponents.map(({ opponent, rating }) => {
    const title = `${t('house.named', t(`house.${opponent}`))}: ${t(`house.${opponent}.style`)}`;
    const link = make(
      'a',
      { href: addressOf(opponent), title },
      faceOf(opponent),
      make('strong', {}, t(`house.${opponent}`)),
      make('small', {}, String(rating)),
    );
    link.setAttribute('aria-current', String(opponent === marked));
    return link;
  });
  const ladder = make('nav', { className: 'ladder' }, ...rungs);
  ladder.setAttribute('aria-label', t('house.ladder'));
  return ladder;
}

/**
 * The one whose rating is nearest the player's, for someone who finds nobody to play.
 * @param {Ladder} ladder
 */
export function offerOf({ opponents, nearest }) {
  const rating = String(opponents.find(({ opponent }) => opponent === nearest)?.rating);
  return [
    make(
      'p',
      { className: 'house-offer' },
      faceOf(nearest),
      t('house.offer.about', rating, t(`house.${nearest}.style`)),
    ),
    make('a', { className: 'button primary', href: addressOf(nearest) }, t('house.offer', t(`house.${nearest}`))),
  ];
}
