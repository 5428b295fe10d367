import { t } from '../../core/ui/texts.js';
import { paintGhost, paintMark, strokeFocus } from '../marks/art.js';
import { SIZE } from '../marks/layout.js';
import { GOLD, MarkPicture } from '../marks/picture.js';
import { LACQUERS, paintAdvice, paintTray, wellPath } from './art.js';
import { layout, WELL } from './layout.js';

/** @import { Pen } from '../../core/stage/stage.js' */

const WELL_SIZE = { width: WELL, height: WELL };
const MINT = '#7fe0c8';

export class Picture extends MarkPicture {
  /** @param {HTMLElement} container */
  constructor(container) {
    super(container, layout, { confetti: [GOLD, '#fff6dc', LACQUERS[0].body, MINT], lineWidth: 22 });
    /** @type {Map<number, 'win' | 'block'>} what the coach says of cells */
    this.advice = new Map();
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { stage, ghost } = this;
    /** @param {string} fillStyle */
    const tint = (fillStyle) => {
      wellPath(pen, 1);
      Object.assign(pen, { fillStyle }).fill();
    };
    this.at({ x: SIZE.width / 2, y: SIZE.height / 2 }, () => stage.stamp('tray', SIZE, paintTray));
    this.atCell(this.lastCell, () => {
      tint('rgb(255 225 140 / 0.13)');
      wellPath(pen, 3);
      Object.assign(pen, { lineWidth: 4, strokeStyle: GOLD }).stroke();
    });
    this.atCell(this.refusal.cell, () => tint(`rgb(255 70 50 / ${0.5 * this.refusal.left})`));
    this.atCell(this.focusCell, () => {
      wellPath(pen, -3);
      strokeFocus(pen, 5);
    });
    for (const [cell, advice] of this.advice) {
      if (cell === ghost?.cell) continue;
      const label = t(`tictactoe.coach.${advice}`);
      this.atCell(cell, () => stage.stamp(advice, WELL_SIZE, (sprite) => paintAdvice(sprite, advice, label)));
    }
    if (ghost) {
      this.atCell(ghost.cell, () => {
        tint(`rgb(255 255 255 / ${ghost.pressed ? 0.14 : 0.07})`);
        paintGhost(pen, ghost, LACQUERS);
      });
    }
    this.drawLines(pen);
    this.drawPieces(pen, ({ seat, drawn }, cell) => {
      pen.globalAlpha *= this.brightnessOf(cell);
      if (drawn < 1) paintMark(pen, seat, drawn, LACQUERS[seat]);
      else stage.stamp(`piece ${seat}`, WELL_SIZE, (sprite) => paintMark(sprite, seat, 1, LACQUERS[seat]));
    });
    this.drawHint(pen, 70, MINT);
  }
}
