import { api } from '../../../core/net/http.js';

/** @import { Party, Plan, Summary } from '../../../core/party/state.js' */

/** @typedef {{ game: string, formats: Plan['format'][], choices: { label: string, options: object }[], clocks: string[] }} Offer */

/**
 * @param {Summary} party
 * @param {string} method
 * @param {string} path within the party's
 * @param {object} [body]
 * @returns {Promise<Party>} where the route answers with it
 */
export const ask = ({ id }, method, path, body) => api(`/api/parties/${id}${path}`, { method, body });

/** @returns {Promise<{ games: Offer[], programme: Plan[] }>} */
export const loadOffers = () => api('/api/party-games');
