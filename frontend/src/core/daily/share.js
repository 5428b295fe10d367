import { copy } from '../ui/copy.js';
import { icon, make } from '../ui/dom.js';
import { t } from '../ui/texts.js';
import { openDialog } from './dialog.js';
import { completedIn, formatDay, resultOf } from './results.js';

/** @import { Day, Today } from './results.js' */

/**
 * Shows a day's results as text to copy or share. It gives away nothing of the deals.
 * @param {Day} day
 * @param {Today} today
 */
export async function share(day, { streak, link }) {
  const lines = [
    t('daily.share.heading', t('site.name'), formatDay(day.day)),
    ...completedIn(day).map((challenge) => t('daily.share.line', t(`${challenge.game}.name`), resultOf(challenge))),
    ...(streak && streak.current > 1 ? [t('daily.streak', streak.current)] : []),
    link ?? `${location.origin}/daily`,
  ];
  const text = make('textarea', { readOnly: true, rows: lines.length + 2, value: lines.join('\n') });
  text.setAttribute('aria-label', t('daily.share.title'));
  const status = make('p');
  status.setAttribute('role', 'status');
  const copier = make('button', { className: 'button primary', type: 'button' }, icon('copy'), t('daily.copy'));
  copier.onclick = async () => {
    status.textContent = t((await copy(text)) ? 'daily.copied' : 'daily.copy-by-hand');
  };
  const sharer = make('button', { className: 'button', type: 'button' }, icon('share'), t('daily.share'));
  sharer.hidden = !navigator.share;
  // Closing the share sheet rejects the promise, and is no failure.
  sharer.onclick = () => navigator.share({ text: text.value }).catch(() => {});
  await openDialog(t('daily.share.title'), text, make('div', { className: 'buttons' }, copier, sharer), status);
  copier.focus();
}
