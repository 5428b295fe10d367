import { api } from '../../../core/net/http.js';

/** @import { Room } from '../../../core/net/room.js' */
/** @import { UnfinishedRoom } from '../../../core/net/wire.js' */

const KEPT = 3;

/**
 * Gives up all but the newest unfinished attempts of this mode. Every test play and every look at a published level
 * opens a room, and would else bring a player to the site's limit of unfinished ones.
 * @param {Room} room
 * @param {string} mode
 */
export async function giveUpLeftovers(room, mode) {
  /** @type {{ rooms: UnfinishedRoom[] }} */
  const { rooms } = await api('/api/me/rooms').catch(() => ({ rooms: [] }));
  const others = rooms.filter((open) => open.game === 'slingshot' && open.mode === mode && open.room !== room.id);
  for (const { room: id } of others.slice(KEPT - 1)) {
    await room.connection.ask({ type: 'play', room: id, command: { type: 'resign' } });
    room.connection.ask({ type: 'leave', room: id });
  }
}
