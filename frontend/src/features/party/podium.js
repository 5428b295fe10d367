import { prefersStillness } from '../../core/stage/motion.js';
import { make } from '../../core/ui/dom.js';
import { avatarOf, displayName } from '../../core/ui/player.js';
import { t } from '../../core/ui/texts.js';

/** @import { Line } from '../../core/party/state.js' */

const COLOURS = ['#ffd166', '#ef6a4c', '#58c7a8', '#7db7ff', '#f7ecd9', '#d78be0'];
const SCRAPS = 120;
const LONGEST_FALL_MS = 9000;

/**
 * The best three, who rise from the third to the first. Those who are level stand equally high.
 * @param {Line[]} lines
 * @param {(line: Line) => string} [figureOf]
 */
export const podiumOf = (lines, figureOf = ({ value }) => t('party.points', value)) =>
  make(
    'ol',
    { className: 'podium' },
    ...lines
      .slice(0, 3)
      .map((line) =>
        make(
          'li',
          { className: `rank-${line.rank}` },
          make('img', { className: 'avatar', alt: '', src: avatarOf(line.player) }),
          make('bdi', {}, displayName(line.player)),
          make('div', {}, make('b', {}, String(line.rank)), make('span', {}, figureOf(line))),
        ),
      ),
  );

/** @param {number} delayMs */
export function throwConfetti(delayMs) {
  if (prefersStillness()) return;
  const sky = document.body.appendChild(make('div', { className: 'confetti' }));
  /** @type {(from: number, to: number) => number} */
  const between = (from, to) => from + Math.random() * (to - from);
  for (let index = 0; index < SCRAPS; index++) {
    const scrap = sky.appendChild(make('i'));
    Object.assign(scrap.style, { left: `${between(0, 100)}%`, background: COLOURS[index % COLOURS.length] });
    const fallen = `translate(${between(-12, 12)}vw, 110vh) rotate3d(1, ${between(-1, 1)}, 0.4, ${between(2, 7)}turn)`;
    const delay = delayMs + between(0, LONGEST_FALL_MS / 2);
    scrap.animate({ transform: ['none', fallen] }, { delay, duration: between(2600, LONGEST_FALL_MS / 2) });
  }
  setTimeout(() => sky.remove(), delayMs + LONGEST_FALL_MS);
}
