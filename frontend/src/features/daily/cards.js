import { boot } from '../../core/boot.js';
import { formatDay, formatScore, resultOf } from '../../core/daily/results.js';
import { me } from '../../core/net/http.js';
import { icon, make } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';

/** @import { Challenge, Day } from '../../core/daily/results.js' */

/** @param {string} game */
const pictureOf = (game) =>
  make('img', { alt: '', src: new URL(`../../games/${game}/card.svg`, import.meta.url).href });

/**
 * One of today's challenges, with the top of its leaderboard.
 * @param {Challenge} challenge
 */
export function cardOf(challenge) {
  const { game, board, leaders, attempt } = challenge;
  const isOpen = !attempt || attempt.status === 'playing';
  const play = make(
    'a',
    { className: `button ${isOpen ? 'primary' : ''}`, href: `/play/${game}/daily` },
    t(attempt ? (isOpen ? 'daily.continue' : 'daily.practise') : 'daily.play'),
  );
  const buttons = make('div', { className: 'buttons' }, play);
  if (attempt?.status === 'completed')
    buttons.append(make('a', { className: 'button', href: `/r/${attempt.room}` }, t('daily.look-back')));
  const rows = leaders.map(({ rank, player, value }) =>
    make(
      'li',
      { className: player.id === me().id ? 'own' : '' },
      make('span', {}, String(rank)),
      make('bdi', {}, player.name),
      make('strong', {}, formatScore(challenge, value)),
    ),
  );
  const links = [make('a', { className: 'tool', href: `/leaderboards/${board}` }, icon('trophy'), t('end.rank'))];
  if (boot.friends)
    links.push(
      make(
        'a',
        { className: 'tool', href: `/leaderboards/${board}?among=friends` },
        icon('people'),
        t('friends.title'),
      ),
    );
  const text = make(
    'div',
    {},
    make('h2', {}, t(`${game}.name`)),
    make('p', { className: isOpen ? 'daily-aside' : 'daily-result' }, resultOf(challenge) || t(`daily.about.${game}`)),
    buttons,
    rows.length > 0 ? make('ol', {}, ...rows) : make('p', { className: 'daily-aside' }, t('daily.nobody')),
    make('div', { className: 'daily-boards' }, ...links),
  );
  const card = make('article', { className: 'card daily-card' }, pictureOf(game), text);
  card.dataset.game = game;
  card.dataset.status = attempt?.status ?? 'new';
  return card;
}

/** @param {Day} day */
export function archiveRowOf({ day, challenges }) {
  const links = challenges.map((challenge) => {
    const { game, board, leaders } = challenge;
    const best = leaders[0] ? t('daily.best', formatScore(challenge, leaders[0].value)) : t('daily.unplayed');
    const words = make(
      'span',
      {},
      make('strong', {}, t(`${game}.name`)),
      make('small', {}, resultOf(challenge) || best),
    );
    const ranks = make(
      'a',
      { className: 'tool', href: `/leaderboards/${board}`, title: t('end.rank') },
      icon('trophy'),
    );
    ranks.setAttribute('aria-label', `${t('end.rank')}, ${t(`${game}.name`)}, ${formatDay(day)}`);
    return make('div', {}, make('a', { href: `/play/${game}/daily?day=${day}` }, pictureOf(game), words), ranks);
  });
  const date = formatDay(day, { weekday: 'short', day: 'numeric', month: 'short' });
  return make('li', { className: 'card' }, make('h3', {}, date), ...links);
}
