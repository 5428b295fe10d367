import { icon, make } from './dom.js';

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} [run] while its promise is pending, the button does nothing more
 * @property {string} [href] makes it a link
 * @property {string} [icon]
 * @property {'primary' | 'quiet'} [look]
 * @property {string} [confirm] the label of the second press that it then takes
 */

const CONFIRM_MS = 3500;

/** A row of buttons. One that stays from one `show` to the next keeps its focus and its half-made confirmation. */
export class Actions {
  /** @param {HTMLElement} container */
  constructor(container) {
    this.container = container;
    /** @type {Map<string, { action: Action, element: HTMLElement }>} */
    this.shown = new Map();
  }

  /** @param {Action[]} actions */
  show(actions) {
    const before = this.shown;
    this.shown = new Map();
    for (const action of actions) {
      const key = `${action.label} ${action.look} ${action.href}`;
      const element = before.get(key)?.element ?? this.build(key, action);
      before.delete(key);
      this.shown.set(key, { action, element });
    }
    for (const { element } of before.values()) element.remove();
    for (const [index, { element }] of [...this.shown.values()].entries()) {
      const occupant = this.container.children[index];
      if (occupant !== element) this.container.insertBefore(element, occupant ?? null);
    }
  }

  /**
   * @param {string} key
   * @param {Action} action
   */
  build(key, { label, href, look, confirm, icon: iconName }) {
    const className = `button ${look ?? ''}`;
    const text = make('span', {}, label);
    const children = iconName ? [icon(iconName), text] : [text];
    if (href) return make('a', { className, href }, ...children);
    const button = make('button', { className, type: 'button' }, ...children);
    let timer = 0;
    /** @param {boolean} asking */
    const ask = (asking) => {
      clearTimeout(timer);
      button.classList.toggle('asking', asking);
      text.textContent = asking && confirm ? confirm : label;
      if (asking) timer = setTimeout(() => ask(false), CONFIRM_MS);
    };
    button.addEventListener('click', async () => {
      if (button.classList.contains('busy')) return;
      if (confirm && !button.classList.contains('asking')) return ask(true);
      ask(false);
      button.classList.add('busy');
      try {
        await this.shown.get(key)?.action.run?.();
      } finally {
        button.classList.remove('busy');
      }
    });
    return button;
  }
}
