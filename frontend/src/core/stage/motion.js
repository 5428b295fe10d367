import { recall, remember } from '../store.js';

const device = matchMedia('(prefers-reduced-motion: reduce)');
const { dataset } = document.documentElement;
/** Kept here, since a frame asks once for every piece, and the DOM answers slowly. */
let isStill = false;

/** @param {string} motion */
function apply(motion) {
  dataset.motion = motion;
  isStill = motion ? motion === 'reduced' : device.matches;
}

/** @returns {string} `reduced`, `full`, or empty for the same as the device */
export const chosenMotion = () => dataset.motion ?? '';

/** @param {string} motion */
export function chooseMotion(motion) {
  apply(motion);
  remember('motion', motion);
}

/** Whether to leave out what only decorates: particles, shakes and bounces. */
export const prefersStillness = () => isStill;

apply(recall('motion', ''));
device.addEventListener('change', () => apply(chosenMotion()));
