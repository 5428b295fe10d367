import { make } from '../../../../core/ui/dom.js';
import { t } from '../../../../core/ui/texts.js';
import { star } from '../../art/icons.js';
import { villager } from '../art/people.js';
import { wholePiece } from '../art/pieces.js';
import { builtSites } from '../news.js';
import { listed, wordsOf } from '../words.js';
import { aside, openSheet } from './sheet.js';

const MOST_IN_PICTURE = 7;

/** @param {import('../islands.js').Journey} journey */
export function open(journey) {
  const { islands, piecesAt, festivalStars } = journey;
  const sections = islands.flatMap(({ stars, pieces }, index) => {
    const island = index + 1;
    const items = piecesAt.map((at, place) => {
      const { name, saying } = wordsOf({ island, place });
      const isBuilt = place < pieces;
      const standing = isBuilt ? listed(t('match3.isle.rebuilt'), saying) : t('match3.isle.needs', at - stars);
      const price = make('b', {}, star(true), String(at));
      price.setAttribute('aria-hidden', 'true');
      return make(
        'li',
        { className: isBuilt ? 'built' : '' },
        wholePiece(island, place),
        isBuilt ? '' : price,
        make('small', {}, name),
        make('span', { className: 'unseen' }, standing),
      );
    });
    const count = make('small', {}, t('match3.isle.stars', stars));
    return [make('h3', {}, t(`match3.chapter.${island}`), count), make('ul', { className: 'isle-pieces' }, ...items)];
  });
  const home = builtSites(journey);
  const waiting = islands.reduce((left, island) => left - island.festivalStars, festivalStars);
  const list = make('div', { className: 'isle-ledger', tabIndex: 0 }, ...sections);
  list.setAttribute('role', 'group');
  list.setAttribute('aria-label', t('match3.isle.rebuilding'));
  openSheet({
    title: t('match3.isle.rebuilding'),
    island: 1,
    picture: home.slice(-MOST_IN_PICTURE).map(({ island, place }) => villager(island, place)),
    content: [
      aside(home.length > 0 ? t('match3.isle.home', home.length) : t('match3.isle.rebuilding.about')),
      waiting > 0 && islands.some(({ pieces }) => pieces < piecesAt.length)
        ? aside(t('match3.isle.waiting', waiting))
        : '',
      list,
    ],
  });
}
