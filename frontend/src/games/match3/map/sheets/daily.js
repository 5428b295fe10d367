import { make } from '../../../../core/ui/dom.js';
import { formatSpan, t } from '../../../../core/ui/texts.js';
import { ICONS, painted } from '../../art/icons.js';
import { sign } from '../art/signs.js';
import { dailyAddress, todaysStreak } from '../islands.js';
import { listed } from '../words.js';
import { aside, openSheet, playLink } from './sheet.js';

/** @param {import('../islands.js').Journey} journey */
export function open({ daily, at }) {
  const days = daily.days.map(({ streak, boosters }) => {
    const isEarned = streak <= daily.streak;
    const names = boosters.map((booster) => t(`match3.booster.${booster}`));
    const day = make(
      'li',
      { className: isEarned ? 'earned' : '', title: listed(...names) },
      make('b', {}, t('match3.isle.day', streak)),
      make('span', {}, ...boosters.map((booster) => painted(ICONS[booster]))),
      make('span', { className: 'unseen' }, listed(...names, ...(isEarned ? [t('match3.isle.earned')] : []))),
    );
    if (streak === todaysStreak(daily)) day.setAttribute('aria-current', 'date');
    return day;
  });
  const isOpen = daily.open.includes('match3');
  const main = playLink(isOpen ? t('match3.isle.daily.play') : t('match3.isle.daily.all'), dailyAddress(daily));
  const other = isOpen
    ? make('a', { className: 'button', href: '/daily' }, t('match3.isle.daily.all'))
    : make('a', { className: 'button', href: '/play/match3/daily' }, t('match3.isle.daily.practise'));
  const isOver = daily.done || daily.open.length === 0;
  openSheet({
    title: t('match3.isle.daily.title'),
    island: 0,
    picture: [sign('gift')],
    content: [
      daily.streak > 0 ? make('h3', {}, t('match3.isle.streak', daily.streak)) : '',
      make('ol', { className: 'isle-days' }, ...days),
      aside(isOver ? t('match3.isle.daily.next', formatSpan(daily.endsAt - at)) : t('match3.isle.daily.about')),
    ],
    actions: [main, other],
  });
}
