import { api, codeOf, me } from './http.js';

/** @import { Player } from './wire.js' */

/**
 * A socket does not say why it was turned away, so HTTP is asked how this page's player stands.
 * @returns {Promise<'welcome' | 'banned' | 'signed-out' | 'unknown'>} unknown while the server does not answer
 */
export async function askStanding() {
  try {
    /** @type {Player & { banned?: boolean }} */
    const { id, banned } = await api('/api/me');
    // Another tab has signed out, and the cookie is by now somebody else's.
    if (id !== me().id) return 'signed-out';
    return banned ? 'banned' : 'welcome';
  } catch (problem) {
    return codeOf(problem) === 'unauthorized' ? 'signed-out' : 'unknown';
  }
}
