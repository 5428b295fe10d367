// What the list of published levels and a level's own page both show.

import { me } from '../../core/net/http.js';
import { icon, make } from '../../core/ui/dom.js';
import { displayName } from '../../core/ui/player.js';
import { reportButton } from '../../core/ui/report.js';
import { dateFormat, t } from '../../core/ui/texts.js';
import { paintLevel } from '../../games/slingshot/art/still.js';
import { around, fortOf, joined } from '../../games/slingshot/play/layout.js';
import { painting } from '../../games/slingshot/widgets.js';

/** @import { Level } from '../../games/slingshot/level.js' */
/** @import { Listing } from '../../games/slingshot/types.js' */

const ASPECT = 16 / 10;
/** In level pixels, round the sling and the fort. */
const MARGIN = 44;
const dates = dateFormat({ dateStyle: 'medium' });

/**
 * @param {Level} level
 * @param {number} width in CSS pixels
 */
export function thumbnailOf(level, width) {
  const { sling } = level;
  const shown = joined([fortOf(level), around(sling, 40)]);
  const span = Math.max(shown.right - shown.left + 2 * MARGIN, (level.ground - shown.top + 2 * MARGIN) * ASPECT);
  const left = (shown.left + shown.right - span) / 2;
  const bottom = level.ground + MARGIN;
  const view = { left, right: left + span, top: bottom - span / ASPECT, bottom };
  const canvas = painting(width, width / ASPECT, (pen) => {
    pen.scale(width / span, width / span);
    pen.translate(-view.left, -view.top);
    paintLevel(pen, level, view);
  });
  canvas.className = 'sg-thumbnail';
  return canvas;
}

/** @param {Listing} listing */
export const bylineOf = ({ author, publishedAt, plays, house }) =>
  house
    ? t('slingshot.list.byline.house', t('slingshot.list.plays', plays))
    : t('slingshot.list.byline', displayName(author), dates.format(publishedAt), t('slingshot.list.plays', plays));

/**
 * What one can do with a published level besides playing it, on its card and on its page.
 * @param {Listing} listing
 * @returns {HTMLElement[]}
 */
export const actionsOf = ({ id, name, author, board, house }) => [
  make('a', { className: 'tool', href: `/leaderboards/${board}` }, icon('trophy'), t('end.rank')),
  ...(house || author.id === me().id ? [] : [reportButton({ kind: 'level', id, name })]),
];
