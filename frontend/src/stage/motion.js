import { recall, remember } from '../store.js';

const device = matchMedia('(prefers-reduced-motion: reduce)');
const { dataset } = document.documentElement;
dataset.motion = recall('motion', '');

/** @returns {string} `reduced`, `full`, or empty for the same as the device */
export const chosenMotion = () => dataset.motion ?? '';

/** @param {string} motion */
export function chooseMotion(motion) {
  dataset.motion = motion;
  remember('motion', motion);
}

/** Whether to leave out what only decorates: particles, shakes and bounces. */
export const prefersStillness = () => (dataset.motion ? dataset.motion === 'reduced' : device.matches);
