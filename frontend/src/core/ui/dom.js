/**
 * An element that the page's template must have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export const findAll = (selector) => Array.from(document.querySelectorAll(selector));

/**
 * Makes an element. A string among the children becomes text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} name of a symbol in the page's icon sheet */
export function icon(name) {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'use')).setAttribute('href', `#icon-${name}`);
  return svg;
}

/**
 * Leaves the same text alone, so that a live region does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Resolves once the style sheet applies, or has failed to load.
 * @param {URL} address
 */
export function loadSheet({ href }) {
  return new Promise((done) =>
    document.head.append(make('link', { rel: 'stylesheet', href, onload: done, onerror: done })),
  );
}
