import { chime } from '../stage/cues.js';
import { haptics } from '../stage/haptics.js';
import { icon, loadSheet, make } from './dom.js';
import { t } from './texts.js';

const SHOWN_MS = 3600;
const FADE_MS = 300;

const styled = loadSheet(new URL('../styles/medal.css', import.meta.url));
const shelf = document.body.appendChild(make('div', { className: 'awards' }));
shelf.setAttribute('role', 'status');
/** One medal follows another. */
let queue = Promise.resolve();

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Every achievement's sign and description. Without them a medal is plain. */
async function loadBadges() {
  const answer = await fetch('/badges').catch(() => null);
  return new DOMParser().parseFromString(answer?.ok ? await answer.text() : '', 'text/html');
}

/**
 * @param {string} name
 * @param {Document} badges
 */
async function present(name, badges) {
  const sign = icon('trophy');
  const symbol = badges.getElementById(`badge-${name}`);
  if (symbol) {
    sign.setAttribute('viewBox', '0 0 24 24');
    sign.replaceChildren(...symbol.children);
  }
  const about = badges.getElementById(`about-${name}`)?.textContent ?? '';
  const words = make(
    'p',
    {},
    make('small', {}, t('achievement.new')),
    make('strong', {}, t(`achievement.${name}`)),
    about,
  );
  const award = shelf.appendChild(
    make('div', { className: 'award' }, make('span', { className: 'medal' }, sign), words),
  );
  chime('E5 B5 E6 G#6', 70);
  haptics.bump();
  await pause(SHOWN_MS);
  award.classList.add('leaving');
  await pause(FADE_MS);
  award.remove();
}

/** @param {string[]} names of achievements */
export async function presentAwards(names) {
  const [badges] = await Promise.all([loadBadges(), styled]);
  for (const name of names) queue = queue.then(() => present(name, badges));
}
