// A clean level as a still picture, in level pixels, by the same painters as the game.

import { STAGE_HEIGHT } from '../level.js';
import { paintAir, paintGust } from './air.js';
import { paintBird } from './birds.js';
import { paintBlockBody } from './blocks.js';
import { posed } from './brush.js';
import { paintPigBody } from './pigs.js';
import { paintBackdrop, paintGround } from './scenery.js';
import { paintSling } from './sling.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Background, Block, Level, Pig } from '../level.js' */
/** @import { Box } from './scenery.js' */

export { paintBird };

/**
 * Sky, hills, ground, gusts and sling.
 * @param {Pen} pen
 * @param {Level} level
 * @param {Box} [view] what to cover, if not just the stage
 */
function paintScenery(pen, level, view = { left: 0, right: level.width, top: 0, bottom: STAGE_HEIGHT }) {
  pen.save();
  pen.beginPath();
  pen.rect(view.left, view.top, view.right - view.left, view.bottom - view.top);
  pen.clip();
  paintBackdrop(pen, level, view);
  paintAir(pen, level, view);
  for (const gust of level.gusts) paintGust(pen, gust);
  paintSling(pen, level);
  paintGround(pen, level, view);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Block} block
 * @param {Background} [background] gives a rock its colour
 */
export function paintBlock(pen, block, background = 'meadow') {
  posed(pen, block, () => paintBlockBody(pen, block, background));
}

/**
 * @param {Pen} pen
 * @param {Pig} pig
 */
export function paintPig(pen, pig) {
  posed(pen, pig, () => paintPigBody(pen, pig));
}

/**
 * @param {Pen} pen
 * @param {Level} level
 * @param {Box} [view]
 */
export function paintLevel(pen, level, view) {
  paintScenery(pen, level, view);
  for (const block of level.blocks) paintBlock(pen, block, level.background);
  for (const pig of level.pigs) paintPig(pen, pig);
  posed(pen, level.sling, () => paintBird(pen, level.birds[0]));
}
