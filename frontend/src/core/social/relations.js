import { api } from '../net/http.js';

/** @import { Player } from '../net/wire.js' */
/** @typedef {{ friend: boolean, mutual: boolean, blocked: boolean }} Relation what the player has made of another */

/** @type {(other: Player) => Promise<Relation>} */
export const relationTo = ({ id }) => api(`/api/me/relations/${id}`);

/** @type {(other: Player, isFriend: boolean) => Promise<void>} */
export const setFriend = ({ id }, isFriend) => api(`/api/me/friends/${id}`, { method: isFriend ? 'PUT' : 'DELETE' });

/** @type {(other: Player, isBlocked: boolean) => Promise<void>} */
export const setBlocked = ({ id }, isBlocked) => api(`/api/me/blocked/${id}`, { method: isBlocked ? 'PUT' : 'DELETE' });
