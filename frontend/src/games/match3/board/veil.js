import { circle, fill, glint } from '../art/paths.js';
import { follow } from '../run.js';

/** @import { AnyEvent } from '../types.js' */
/** @import { Choreography } from './choreography.js' */

/** No longer than the server's pace allows a cascade, so that a rival's board never falls behind. */
const CASCADE_MS = 480;

/**
 * Shows the little that is known of a rival's step: the cells of each cascade light up in turn.
 * @param {Choreography} choreography
 * @param {AnyEvent[]} events
 */
export function glimpse({ picture, audience }, events) {
  for (const event of events) {
    const cells = event.type === 'cleared' ? event.cells : [];
    picture.timeline.queue({
      ms: cells.length > 0 ? CASCADE_MS : 0,
      start() {
        follow(picture.run, event);
        audience.changed();
        picture.overlay(2 * CASCADE_MS, (pen, share) => {
          pen.globalAlpha = Math.min(1, 2 * (1 - share));
          for (const { x, y } of cells.map((cell) => picture.centreOf(cell))) {
            circle(pen, x, y, 29);
            fill(pen, '#ffd23f');
            glint(pen, x, y, 30);
          }
        });
      },
    });
  }
}
