/** @import { Room } from '../../core/net/room.js' */
/** @import { Sliding } from './game.js' */

/** A player who is offline may still leave; the run then stays open. */
const LONGEST_GOODBYE_MS = 2000;

/** Only this event says where a page that is being left goes to. */
export const TELLS_BACK_FROM_RELOAD = 'onpageswap' in window;

/** @param {Room} room Just after a restart, it is in a new room whose snapshot has not come yet. */
export async function resignIfOpen(room) {
  if (room.state?.status === 'playing' || room.id !== room.state?.room) await room.play({ type: 'resign' });
}

/**
 * The time to look runs out even after the player has left, so an untouched deal is given up first, and spoils no
 * average. Returns what leaves for the lobby, giving up the run.
 * @param {Sliding} game
 */
export function startLeaving(game) {
  const { room } = game.host;

  /** @param {string} address */
  async function resignAndGo(address) {
    if (game.isSeated) {
      const resigned = Promise.resolve(game.dealing).then(() => resignIfOpen(room));
      // For as long as the page lives, so that no end screen flashes up.
      game.dealing = new Promise((resolve) => window.addEventListener('pageshow', resolve, { once: true }));
      game.dealing.then(() => Object.assign(game, { dealing: null }));
      const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_GOODBYE_MS));
      await Promise.race([resigned, patience]);
    }
    location.assign(address);
  }

  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target;
    if (!link || opensElsewhere || !game.run?.lookingMs()) return;
    event.preventDefault();
    resignAndGo(link.href);
  });
  window.addEventListener('pageswap', ({ activation }) => {
    const isReload = activation?.entry.url === location.href;
    if (!isReload && game.isSeated && game.run?.lookingMs()) resignIfOpen(room);
  });
  return () => resignAndGo('/play/sliding');
}
