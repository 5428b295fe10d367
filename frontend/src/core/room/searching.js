import { boot } from '../boot.js';
import { Room } from '../net/room.js';
import { socket } from '../net/socket.js';
import { cues } from '../stage/cues.js';
import { find, setText } from '../ui/dom.js';
import { reportRefusal } from '../ui/refusals.js';
import { clockName, formatCountdown, t } from '../ui/texts.js';

/** @import { Snapshot } from '../net/wire.js' */
/** @import { Scene } from './scene.js' */

const OFFER_COMPUTER_MS = 5000;
/** In the address of a game against the computer: the options of the quick match that is sought meanwhile. */
const MEANWHILE = 'meanwhile';

/**
 * The server calls a wait off when its socket drops, as it does on a reload or when a phone sleeps.
 * @param {Snapshot} state
 */
const waitWasCalledOff = (state) =>
  state.seating === 'quick-match' && state.status === 'over' && state.seat !== null && state.players.includes(null);

async function offerHouse() {
  const { loadLadder, offerOf } = await import('../house/ladder.js');
  const ladder = await loadLadder().catch(() => null);
  if (ladder) find('#play-meanwhile').before(...offerOf(ladder));
}

/** The screen of someone who waits for a quick match. */
export function startSearching() {
  const cover = find('#searching');
  const offer = find('#searching-computer');
  let since = 0;
  let renewed = '';
  let isRefused = false;
  let hasOfferedHouse = !boot.hasHouse;

  /** @param {Scene} scene */
  return ({ room, state }) => {
    const isWaiting = state.seating === 'quick-match' && state.status === 'waiting' && state.seat !== null;
    const goesOn = !isRefused && waitWasCalledOff(state);
    if (cover.hidden) since = Date.now();
    cover.hidden = !isWaiting && !goesOn;
    if (cover.hidden) return;
    if (goesOn && renewed !== state.room) {
      renewed = state.room;
      room.create(state.game, state.mode, state.options).then((refusal) => {
        isRefused = refusal !== null;
        reportRefusal(refusal);
      });
    }
    const waitedMs = Date.now() - since;
    const { clock } = state.options;
    const time = formatCountdown(waitedMs - 999);
    setText(find('#searching-time'), clock ? t('search.time-and-clock', time, clockName(clock)) : time);
    offer.hidden = !boot.hasComputer || waitedMs < OFFER_COMPUTER_MS;
    if (!offer.hidden && !hasOfferedHouse) offerHouse();
    hasOfferedHouse ||= !offer.hidden;
    const query = new URLSearchParams({ [MEANWHILE]: JSON.stringify(state.options) });
    find('#play-meanwhile').setAttribute('href', `/play/${state.game}/computer?${query}`);
  };
}

/**
 * Keeps looking for a quick match beside a game against the computer, and goes there once it is found. The page's history
 * entry holds the search, so that a reload keeps it and a shared link does not.
 * @param {URLSearchParams} query
 */
export function searchMeanwhile(query) {
  const options = readOptions(query.get(MEANWHILE)) ?? history.state?.meanwhile;
  if (!options) return;
  history.replaceState({ meanwhile: options }, '');
  const notice = find('#meanwhile');
  const ignore = () => {};
  const search = new Room(socket, {
    reset: ignore,
    stepped: ignore,
    reacted: ignore,
    connection: ignore,
    shutOut: stop,
    changed,
  });
  let asked = '';

  function stop() {
    notice.hidden = true;
    history.replaceState(null, '');
  }

  async function ask() {
    notice.hidden = false;
    if (await search.create(boot.game, 'quick', options)) stop();
    // Stop may have been pressed before there was a room to leave.
    else if (notice.hidden && search.state?.status === 'waiting') search.leave();
  }

  function changed() {
    const { state } = search;
    if (!state || notice.hidden) return;
    if (!state.players.includes(null)) {
      // Or else the Back button would bring back a page that goes there again.
      stop();
      cues.attention();
      location.assign(`/r/${state.room}`);
    } else if (waitWasCalledOff(state) && asked !== state.room) {
      asked = state.room;
      ask();
    }
  }

  find('button', notice).addEventListener('click', () => {
    stop();
    search.leave();
  });
  ask();
}

/**
 * @param {string | null} json
 * @returns {object | null}
 */
function readOptions(json) {
  try {
    return JSON.parse(json ?? 'null');
  } catch {
    return null;
  }
}
