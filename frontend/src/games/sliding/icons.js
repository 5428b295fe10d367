import { make } from '../../core/ui/dom.js';

const NAMESPACE = 'http://www.w3.org/2000/svg';

const PATHS = {
  deal: 'M3 7h3c5 0 5 10 10 10h5M3 17h3c2 0 3-1.5 3.7-3M21 7h-5c-2 0-3 1.5-3.7 3M18 4l3 3-3 3M18 14l3 3-3 3',
  undo: 'M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10',
  hint: 'M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z',
  solve: 'M4 20 15 9M13 7l4 4M18 2v4M16 4h4M20.5 12v3M19 13.5h3M9 3v3M7.5 4.5h3',
  peek: 'M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  options: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  photo: 'M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  back: 'M18 6v12l-9-6zM6 6v12',
  forward: 'M6 6v12l9-6zM18 6v12',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5v14M15.5 5v14',
  close: 'M6 6l12 12M18 6 6 18',
};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS(NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {keyof typeof PATHS} name */
export const glyph = (name) =>
  svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: PATHS[name] }));

/**
 * A button that a mouse leaves unfocused, so that Space goes on dealing again.
 * @param {string} className
 * @param {() => unknown} run
 * @param {...(Node | string)} children
 */
export function button(className, run, ...children) {
  const element = make('button', { className, type: 'button' }, ...children);
  element.addEventListener('click', ({ detail }) => {
    if (detail > 0 && !element.closest('dialog')) element.blur();
    run();
  });
  return element;
}

/**
 * @param {keyof typeof PATHS} name
 * @param {string} label
 * @param {() => unknown} run
 */
export const toolButton = (name, label, run) => button('button sl-tool', run, glyph(name), make('span', {}, label));
