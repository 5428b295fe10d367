// The position that a practice run starts from: given in the address, or painted in an editor.

import { find, make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { cellIcon } from '../art/icons.js';
import { describeCell, describeContents } from '../describe.js';
import { COLOUR_SIGNS, cellOf } from '../notation.js';
import { closeSheet, openSheet } from './sheet.js';

/** @typedef {string[][]} Position rows of cells in the level notation */

const SAMPLE = 'abcdeab/cdeabcd/eab-codea/bcd@abc/deabcde/abc|deab/cdeabcd';
const BRUSHES = [...'abcdefg', 'a-', 'a|', 'ao', '@'];
const SIDE = { min: 3, max: 16 };

/**
 * @param {string} text rows parted by `/`
 * @returns {Position | null}
 */
function parse(text) {
  const lines = text.replace(/\s/g, '').split('/');
  const rows = lines.map((line) => [...(line.match(/[a-l][-|o]?|@/g) ?? [])]);
  const fits = (/** @type {number} */ side) => side >= SIDE.min && side <= SIDE.max;
  const isWhole = rows.every((row, index) => row.join('') === lines[index] && row.length === rows[0].length);
  return isWhole && fits(rows.length) && fits(rows[0].length) ? rows : null;
}

/** @param {Position} position */
const format = (position) => position.map((row) => row.join('')).join('/');

/**
 * Whether each cell is part of a run, which the server would refuse.
 * @param {Position} position
 */
function runsIn(position) {
  return position.flatMap((row, y) =>
    row.map(([sign], x) => {
      /** @type {(dy: number, dx: number) => boolean} */
      const along = (dy, dx) =>
        [-2, -1, 0].some((first) =>
          [0, 1, 2].every((step) => position[y + (first + step) * dy]?.[x + (first + step) * dx]?.[0] === sign),
        );
      return sign !== '@' && (along(0, 1) || along(1, 0));
    }),
  );
}

/** @param {Position} position */
function optionsOf(position) {
  const pieces = position.flat().map((text) => cellOf(text).piece);
  return {
    rows: position.length,
    cols: position[0].length,
    gems: pieces.map((piece) => piece?.colour ?? null),
    specials: pieces.flatMap((piece, cell) => (piece?.special ? [{ cell, special: piece.special }] : [])),
  };
}

/** @param {string | null} given the address's `board` */
export async function choosePosition(given) {
  const position = parse(given ?? '');
  return optionsOf(position && !runsIn(position).includes(true) ? position : await edit(given ?? SAMPLE));
}

/**
 * @param {string} text
 * @returns {Promise<Position>}
 */
async function edit(text) {
  /** @type {Position} */
  let position = [];
  let brush = BRUSHES[0];
  const grid = make('div', { className: 'm3-editor-grid' });
  const error = make('p', { className: 'error' });
  error.setAttribute('role', 'alert');
  const field = make('input', {
    id: 'm3-position',
    type: 'text',
    value: text,
    spellcheck: false,
    autocapitalize: 'off',
    oninput: show,
  });

  /** @param {number} cell */
  function paint(cell) {
    const row = position[Math.floor(cell / position[0].length)];
    const col = cell % row.length;
    // A special's brush keeps the gem's colour.
    row[col] = brush.length > 1 && COLOUR_SIGNS.includes(row[col][0]) ? row[col][0] + brush[1] : brush;
    field.value = format(position);
    show();
    find(`button:nth-child(${cell + 1})`, grid).focus();
  }

  function show() {
    const parsed = parse(field.value);
    const runs = runsIn(parsed ?? []);
    error.textContent = parsed ? (runs.includes(true) ? t('match3.practice.run') : '') : t('match3.practice.malformed');
    if (!parsed) return;
    position = parsed;
    const board = { rows: position.length, cols: position[0].length, cells: position.flat().map(cellOf) };
    grid.style.setProperty('--cols', String(board.cols));
    grid.style.setProperty('--rows', String(board.rows));
    grid.replaceChildren(
      ...position.flat().map((sign, cell) => {
        const button = make(
          'button',
          { type: 'button', className: runs[cell] ? 'in-run' : '', onclick: () => paint(cell) },
          cellIcon(sign),
        );
        button.setAttribute('aria-label', describeCell(board, cell));
        return button;
      }),
    );
  }

  const brushes = BRUSHES.map((sign) => {
    const radio = make('input', {
      type: 'radio',
      name: 'brush',
      className: 'unseen',
      checked: sign === brush,
      onchange: () => {
        brush = sign;
      },
    });
    const { piece } = cellOf(sign);
    radio.setAttribute(
      'aria-label',
      piece?.special ? t(`match3.special.${piece.special}`) : describeContents(cellOf(sign)),
    );
    return make('label', {}, radio, cellIcon(sign));
  });
  show();
  find('#loading').hidden = true;
  document.body.dataset.chapter = '0';
  await openSheet({
    title: t('match3.practice.title'),
    className: 'm3-editor',
    content: [
      grid,
      make('div', { className: 'm3-brushes' }, ...brushes),
      make('label', { htmlFor: field.id }, t('match3.practice.text')),
      field,
      error,
    ],
    actions: [
      { label: t('match3.play'), look: 'primary', run: () => (error.textContent ? field.focus() : closeSheet()) },
    ],
  });
  return position;
}
