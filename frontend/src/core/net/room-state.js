/** @import { Snapshot, Step } from './wire.js' */

/**
 * Brings the room's own fields up to date with a step. The view stays as it was: its game follows the events itself.
 * @param {Snapshot} state
 * @param {Step} step
 * @param {string} myId
 */
export function applyStep(state, step, myId) {
  state.version = step.version;
  if (step.mover !== undefined) {
    state.moves[step.mover]++;
    state.takeBackRequest = undefined;
    if (state.drawOffer !== step.mover) state.drawOffer = undefined;
    state.idleSince = step.at;
  }
  if (step.players) {
    const seat = step.players.findIndex((player) => player?.id === myId);
    state.players = step.players;
    state.seat = seat < 0 ? null : seat;
    state.status = step.players.includes(null) ? 'waiting' : 'playing';
    state.keptFor = undefined;
    state.idleSince = step.at;
  }
  for (const event of step.events) {
    switch (event.type) {
      case 'finished':
        state.status = 'over';
        state.result = event;
        state.takeBackRequest = undefined;
        state.drawOffer = undefined;
        if (state.series && event.winner !== null) state.series.wins[event.winner]++;
        else if (state.series && event.reason !== 'aborted') state.series.draws++;
        break;
      case 'clocked':
        if (state.clocks) state.clocks.leftMs = event.leftMs;
        break;
      case 'draw-offered':
        state.drawOffer = event.seat;
        break;
      case 'draw-declined':
      case 'seat-freed':
        state.drawOffer = undefined;
        break;
      case 'take-back-asked':
        state.takeBackRequest = event.seat;
        break;
      case 'take-back-declined':
        state.takeBackRequest = undefined;
        break;
      case 'challenge-declined':
        state.isDeclined = true;
        break;
      case 'score-reset':
        if (state.series) state.series = { ...state.series, wins: [0, 0], draws: 0 };
        break;
      case 'resumed':
        state.idleSince += event.gapMs;
        break;
      case 'rematch-offered':
        state.rematchOffer = event.seat;
        break;
      case 'rematch-withdrawn':
      case 'rematch-declined':
        state.rematchOffer = undefined;
        break;
      case 'rematched':
        state.rematchOffer = undefined;
        state.next = event.room;
        break;
    }
  }
}
