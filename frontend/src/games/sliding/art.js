// Paints the toy: a walnut tray lined with felt, and enamelled tiles. Each painter's origin is its subject's centre.

import { blend, roundedRect, shadow, steadyRandom } from '../../core/stage/shapes.js';

/** @import { Pen } from '../../core/stage/stage.js' */

/** @typedef {{ rows: number, cols: number }} Size */
/** @typedef {{ light: string, base: string, side: string, ink: string }} Enamel */

/** From one cell to the next, in logical pixels. */
export const PITCH = 100;

const FACE = 96;
const THICKNESS = 5;
const CORNER = 11;
const NUMERALS = '"Iowan Old Style", Charter, "Palatino Linotype", "Noto Serif", C059, "Times New Roman", serif';

/** @type {Enamel} */
const IVORY = { light: '#fffcf0', base: '#f1dfb8', side: '#b3935c', ink: '#59301a' };
/** @type {Enamel} */
const LACQUER = { light: '#ea6a48', base: '#c23a22', side: '#7c2010', ink: '#fff5dc' };
const HUES = [8, 44, 132, 200, 272, 330, 26, 84, 172, 232];

/**
 * A row, or a fringe: the top row and left column of what is still unsolved.
 * @param {number} tile
 * @param {Size} size
 * @param {string} colouring
 * @returns {Enamel}
 */
function enamelOf(tile, { cols }, colouring) {
  const [row, col] = [Math.floor((tile - 1) / cols), (tile - 1) % cols];
  if (colouring === 'classic') return (row + col) % 2 === 0 ? LACQUER : IVORY;
  const hue = HUES[colouring === 'rows' ? row : Math.min(row, col)];
  const shade = (/** @type {number} */ saturation, /** @type {number} */ lightness) =>
    `hsl(${hue}, ${saturation}%, ${lightness}%)`;
  return { light: shade(88, 82), base: shade(70, 67), side: shade(48, 38), ink: shade(60, 14) };
}

/** @param {Size} size */
export function trayOf({ rows, cols }) {
  const rim = 9 + 4.5 * Math.max(rows, cols);
  // Room for the tray's own thickness and shadow.
  const margin = rim * 0.3;
  const inset = rim + margin;
  const area = { x: inset, y: inset - margin * 0.8, width: cols * PITCH, height: rows * PITCH };
  return { rim, area, width: area.width + 2 * inset, height: area.height + 2 * inset };
}

/**
 * @param {Pen} pen
 * @param {Size} size
 */
export function paintTray(pen, size) {
  const { rim, area } = trayOf(size);
  const [x, y] = [area.width / 2, area.height / 2];
  /** @type {(reach: number, radius: number, drop?: number) => void} */
  const outline = (reach, radius, drop = 0) =>
    roundedRect(pen, -x - reach, -y - reach + drop, 2 * (x + reach), 2 * (y + reach), radius);
  pen.save();
  shadow(pen, 'rgba(20, 8, 0, 0.45)', rim * 0.22, rim * 0.08);
  outline(rim, rim, rim * 0.26);
  pen.fillStyle = '#3d2011';
  pen.fill();
  pen.restore();

  pen.save();
  outline(rim, rim);
  pen.fillStyle = blend(pen.createLinearGradient(-x, -y, x * 0.4, y), ['#a96c3c', '#87502a', '#73411f']);
  pen.fill();
  pen.clip();
  paintGrain(pen, x + rim, y + rim);
  outline(rim, rim);
  pen.lineWidth = rim * 0.16;
  pen.strokeStyle = blend(pen.createLinearGradient(0, -y, 0, y), ['#ffd9a499', '#ffd9a433']);
  pen.stroke();
  pen.restore();

  outline(rim * 0.56, rim * 0.56 + 4);
  pen.lineWidth = rim * 0.055;
  pen.strokeStyle = blend(pen.createLinearGradient(-x, -y, x, y), ['#ffe9a8', '#c8963c', '#ffe19a', '#b07e2c']);
  pen.stroke();

  outline(4, CORNER + 4, 1.2);
  pen.fillStyle = '#d9a56b';
  pen.fill();
  pen.save();
  outline(4, CORNER + 4);
  pen.fillStyle = '#174a4c';
  pen.fill();
  pen.clip();
  paintFelt(pen, size);
  outline(12, CORNER + 12);
  shadow(pen, '#000', 14, 6);
  pen.lineWidth = 16;
  pen.stroke();
  pen.restore();
}

/** @type {(pen: Pen, x: number, y: number) => void} */
function paintGrain(pen, x, y) {
  const random = steadyRandom(15);
  for (let line = 0; line < 170; line++) {
    const at = (random() * 2 - 1) * y;
    const sway = () => at + (random() - 0.5) * y * 0.1;
    pen.beginPath();
    pen.moveTo(-x, at);
    pen.bezierCurveTo(-x / 3, sway(), x / 3, sway(), x, sway());
    pen.lineWidth = (0.3 + random() * 1.4) * (y / 230);
    pen.strokeStyle = random() < 0.7 ? 'rgba(50, 20, 4, 0.16)' : 'rgba(255, 210, 150, 0.12)';
    pen.stroke();
  }
}

/** @type {(pen: Pen, size: Size) => void} A gilt star lies under each tile, and so marks the blank. */
function paintFelt(pen, { rows, cols }) {
  pen.fillStyle = 'rgba(240, 200, 110, 0.3)';
  for (let cell = 0; cell < rows * cols; cell++) {
    const x = ((cell % cols) - (cols - 1) / 2) * PITCH;
    const y = (Math.floor(cell / cols) - (rows - 1) / 2) * PITCH;
    pen.beginPath();
    for (let point = 0; point < 16; point++) {
      const reach = point % 2 ? 4.5 : point % 4 ? 10 : 17;
      pen.lineTo(x + reach * Math.cos((point * Math.PI) / 8), y + reach * Math.sin((point * Math.PI) / 8));
    }
    pen.fill();
  }
}

/** @type {(pen: Pen, drop?: number) => void} */
export const faceOutline = (pen, drop = 0) =>
  roundedRect(pen, -FACE / 2, -FACE / 2 + drop, FACE, FACE - THICKNESS, CORNER);

/** @param {Pen} pen */
export function paintTileShadow(pen) {
  shadow(pen, 'rgba(0, 0, 0, 0.6)', 7, 3);
  faceOutline(pen, THICKNESS - 1);
  pen.fill();
}

/**
 * Draws the picture over the whole board, cropped to fit.
 * @param {Pen} pen
 * @param {HTMLCanvasElement} picture
 * @param {Size} size
 */
export function paintPicture(pen, picture, { rows, cols }) {
  const scale = Math.max((cols * PITCH) / picture.width, (rows * PITCH) / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, -width / 2, -height / 2, width, height);
}

/**
 * @param {Pen} pen
 * @param {number} tile
 * @param {Size} size
 * @param {{ picture: HTMLCanvasElement | null, numbers: boolean, colouring: string }} look
 */
export function paintTile(pen, tile, size, { picture, numbers, colouring }) {
  const enamel = picture && colouring === 'classic' ? IVORY : enamelOf(tile, size, colouring);
  faceOutline(pen, THICKNESS);
  pen.fillStyle = enamel.side;
  pen.fill();
  pen.save();
  faceOutline(pen);
  pen.fillStyle = blend(pen.createLinearGradient(-20, -FACE / 2, 20, FACE / 2), [enamel.light, enamel.base]);
  pen.fill();
  pen.clip();
  if (picture) {
    pen.save();
    const [row, col] = [Math.floor((tile - 1) / size.cols), (tile - 1) % size.cols];
    pen.translate(((size.cols - 1) / 2 - col) * PITCH, ((size.rows - 1) / 2 - row) * PITCH);
    paintPicture(pen, picture, size);
    pen.restore();
  }
  faceOutline(pen);
  pen.lineWidth = picture ? 4 : 6;
  const bevel = ['#ffffffb8', '#ffffff40', '#00000014', '#00000047'];
  pen.strokeStyle = blend(pen.createLinearGradient(-16, -FACE / 2, 16, FACE / 2), bevel);
  pen.stroke();
  pen.restore();
  if (!picture) paintEngraving(pen, tile, enamel);
  else if (numbers) paintBadge(pen, tile, enamel, Math.max(size.rows, size.cols));
}

/** @type {(pen: Pen, tile: number, enamel: Enamel) => void} */
function paintEngraving(pen, tile, enamel) {
  pen.translate(0, -THICKNESS / 2);
  pen.beginPath();
  pen.arc(0, 0, 36, 0, 2 * Math.PI);
  pen.fillStyle = blend(pen.createLinearGradient(0, -36, 0, 36), ['#7a3c0026', '#ffffff30']);
  pen.fill();
  pen.lineWidth = 1.2;
  pen.strokeStyle = blend(pen.createLinearGradient(0, -36, 0, 36), ['#5a280040', '#ffffff90']);
  pen.stroke();
  pen.font = `700 45px ${NUMERALS}`;
  write(pen, tile, enamel === LACQUER ? '#00000059' : '#ffffffa6', 1.4);
  write(pen, tile, enamel.ink, 0);
}

/** @type {(pen: Pen, tile: number, enamel: Enamel, side: number) => void} It grows as the tiles shrink. */
function paintBadge(pen, tile, enamel, side) {
  const radius = 6.5 + side * 1.8;
  pen.translate(radius + 5 - FACE / 2, radius + 5 - FACE / 2);
  pen.save();
  shadow(pen, 'rgba(0, 0, 0, 0.45)', 3, 1);
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fillStyle = enamel.light;
  pen.fill();
  pen.restore();
  pen.font = `700 ${radius * 1.3}px ${NUMERALS}`;
  write(pen, tile, enamel.ink, 0);
}

/** @type {(pen: Pen, tile: number, colour: string, drop: number) => void} */
function write(pen, tile, colour, drop) {
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  pen.fillText(String(tile), 0, pen.measureText('1').actualBoundingBoxAscent / 2 + drop);
}

/**
 * A gold frame round a tile, and an arrow on the side that it should go to.
 * @param {Pen} pen
 * @param {Size} direction
 * @param {number} nudge of the arrow, in logical pixels
 */
export function paintHint(pen, direction, nudge) {
  shadow(pen, '#ffb700', 14);
  faceOutline(pen);
  pen.lineWidth = 5;
  pen.strokeStyle = '#ffd75e';
  pen.stroke();
  pen.rotate(Math.atan2(direction.rows, direction.cols));
  pen.translate(62 + nudge, 0);
  pen.fillStyle = '#ffd75e';
  pen.fill(new Path2D('M0-7H12V-17L32 0 12 17V7H0z'));
}
