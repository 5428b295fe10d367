import { cues } from '../stage/cues.js';
import { startAudio } from '../stage/sound.js';
import { t } from '../ui/texts.js';
import { showInTitle } from '../ui/title.js';
import { toast } from '../ui/toast.js';
import { nameOf, onlineSeat } from './people.js';
import { isOfferedRematch } from './rematch.js';

/** @import { Scene } from './scene.js' */
/** @import { Step } from '../net/wire.js' */

/** What the other player did, for someone who may be looking at another tab: a sound, a toast and the tab's title. */
export function startAlerts() {
  /** @type {{ room: string, status: string, seat: number | null, isOffered: boolean } | null} */
  let before = null;
  let arrival = '';

  return {
    /**
     * @param {Scene} scene
     * @param {Step} step
     */
    stepped({ state }, { events }) {
      const seat = onlineSeat(state);
      for (const event of events) {
        if (seat === null || !('seat' in event) || event.seat === seat) continue;
        if (event.type === 'draw-offered' || event.type === 'take-back-asked') cues.attention();
        if (event.type === 'take-back-accepted' || event.type === 'take-back-declined')
          toast(t(`alert.${event.type}`, nameOf(state, event.seat)));
        if (event.type === 'draw-declined') toast(t('alert.draw-declined', nameOf(state, event.seat)));
        if (event.type === 'rematch-declined') toast(t('alert.declined', nameOf(state, event.seat)));
      }
    },

    /**
     * Arrivals and rematch offers are read from the live state: a phone that was in a chat app gets no steps, nor does a replay.
     * @param {Scene} scene
     */
    render({ room: { live: state }, turn }) {
      if (!state) return;
      const seat = onlineSeat(state);
      const was = before?.room === state.room ? before : null;
      before = { room: state.room, status: state.status, seat, isOffered: isOfferedRematch(state) };
      if (was && !was.isOffered && before.isOffered) cues.attention();
      if (was?.status === 'waiting' && was.seat !== null && state.status === 'playing') {
        arrival = t('alert.joined', nameOf(state, 1 - was.seat));
        startAudio();
        cues.attention();
        toast(arrival);
      }
      if (was && was.seat !== null && seat === null) toast(t('alert.seat-freed'));
      if (state.status !== 'playing' || state.moves[0] + state.moves[1] > 0) arrival = '';

      let news = arrival;
      if (!news && seat !== null && state.status === 'playing' && turn === seat) news = t('status.your-turn');
      if (seat !== null && state.drawOffer === 1 - seat) news = t('alert.draw', nameOf(state, 1 - seat));
      if (seat !== null && state.takeBackRequest === 1 - seat) news = t('alert.take-back', nameOf(state, 1 - seat));
      if (seat !== null && before.isOffered) news = t('alert.rematch', nameOf(state, 1 - seat));
      showInTitle({ news });
    },
  };
}
