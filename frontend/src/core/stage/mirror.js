import { ARROWS } from './input.js';

/** @import { Stage } from './stage.js' */

/**
 * @typedef {object} MirrorOptions
 * @property {string} label
 * @property {number} rows
 * @property {number} cols
 * @property {{ x: number, y: number, width: number, height: number }} area of the cells, in logical pixels
 * @property {(cell: number) => void} activate
 * @property {(cell: number | null) => void} focus so that the canvas can draw the ring
 */

/** An unseen grid of buttons over the canvas, for the keyboard and screen readers. */
export class Mirror {
  /**
   * @param {Stage} stage
   * @param {MirrorOptions} options
   */
  constructor(stage, options) {
    const { label, rows, cols, area } = options;
    this.options = options;
    this.cursor = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    this.grid = withRole('div', 'grid');
    this.grid.className = 'mirror';
    this.grid.setAttribute('aria-label', label);
    Object.assign(this.grid.style, {
      left: `${(100 * area.x) / stage.size.width}%`,
      top: `${(100 * area.y) / stage.size.height}%`,
      width: `${(100 * area.width) / stage.size.width}%`,
      height: `${(100 * area.height) / stage.size.height}%`,
    });
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
    for (let row = 0; row < rows; row++) {
      const line = this.grid.appendChild(withRole('div', 'row'));
      for (let col = 0; col < cols; col++) line.appendChild(withRole('div', 'gridcell')).append(this.addButton());
    }
    this.grid.addEventListener('keydown', (event) => this.moveBy(event.key) && event.preventDefault());
    this.grid.addEventListener('focusout', () => options.focus(null));
    stage.frame.append(this.grid);
  }

  /** @param {(cell: number) => string} describe */
  describe(describe) {
    for (const [cell, button] of this.buttons.entries()) button.setAttribute('aria-label', describe(cell));
  }

  /** @param {number} [cell] */
  focus(cell = this.cursor) {
    this.buttons[cell].focus({ preventScroll: true });
  }

  remove() {
    this.grid.remove();
  }

  addButton() {
    const cell = this.buttons.length;
    const button = Object.assign(document.createElement('button'), { type: 'button' });
    button.tabIndex = cell === this.cursor ? 0 : -1;
    button.addEventListener('click', () => this.options.activate(cell));
    button.addEventListener('focus', () => {
      this.buttons[this.cursor].tabIndex = -1;
      this.cursor = cell;
      button.tabIndex = 0;
      this.options.focus(cell);
    });
    this.buttons.push(button);
    return button;
  }

  /** @param {string} key */
  moveBy(key) {
    const arrow = ARROWS[key];
    if (!arrow) return false;
    const { rows, cols } = this.options;
    const row = Math.floor(this.cursor / cols) + arrow.rows;
    const col = (this.cursor % cols) + arrow.cols;
    if (row >= 0 && row < rows && col >= 0 && col < cols) this.focus(row * cols + col);
    return true;
  }
}

/**
 * @param {'div'} tag
 * @param {string} role
 */
function withRole(tag, role) {
  const element = document.createElement(tag);
  element.setAttribute('role', role);
  return element;
}
