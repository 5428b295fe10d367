// Where drafts are kept: each under a key of its own, so that two tabs on two drafts never write the same one.

import { forget, recall, remember, storedKeys } from '../../../core/store.js';

/** @import { Level } from '../../../games/slingshot/level.js' */

const FIRST = 'slingshot.draft';
const OPENED = 'slingshot.opened';

/** The newest first. */
export const draftKeys = () =>
  storedKeys()
    .filter((key) => key.startsWith(FIRST))
    .sort()
    .reverse();

export const newDraftKey = () => `${FIRST}.${Date.now()}.${Math.random().toString(36).slice(2)}`;

/** This tab's draft, or else the one that any tab opened last. */
export const openedKey = () => recall(OPENED, recall(OPENED, FIRST), 'sessionStorage');

/** @param {string} key */
export function noteOpened(key) {
  remember(OPENED, key);
  remember(OPENED, key, 'sessionStorage');
}

/** @param {string} key */
export const storedLevel = (key) => recall(key, /** @type {Level | null} */ (null));

/** @param {string} key */
export function deleteDraft(key) {
  forget(key);
  forget(key, 'sessionStorage');
}
