import { find } from './dom.js';

const SHOWN_MS = 3200;

let timer = 0;

/** @param {string} text */
export function toast(text) {
  const element = find('#toast');
  element.textContent = text;
  element.classList.add('shown');
  clearTimeout(timer);
  timer = setTimeout(() => element.classList.remove('shown'), SHOWN_MS);
}
