import { boot } from '../../../core/boot.js';
import { me } from '../../../core/net/http.js';
import { followParty } from '../../../core/party/state.js';
import { Actions } from '../../../core/ui/actions.js';
import { find } from '../../../core/ui/dom.js';
import { ignoreSecondTaps } from '../../../core/ui/second-taps.js';
import { errorText, t } from '../../../core/ui/texts.js';
import { startSteering } from '../steering/buttons.js';
import { Show } from './show.js';
import { soundAction } from './sounds.js';
import { startWayIn } from './way-in.js';

/** @import { Party } from '../../../core/party/state.js' */

const TICK_MS = 200;

const show = new Show();
const steer = startSteering(find('#wall-steering'));
const tools = new Actions(find('#wall-tools'));
const showWayIn = startWayIn();

const fullScreen = {
  label: t('party.full-screen'),
  run: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};

/** @param {Party} party */
function update(party) {
  if (party.next && show.party && !show.party.next) return location.replace(`/p/${party.next}/wall`);
  show.update(party);
  showWayIn(party);
  const steers = party.host === me().id || party.members.some(({ id, steers: may }) => may && id === me().id);
  steer(party, party.rounds[0], steers);
}

function tick() {
  show.tick();
  const { party } = show;
  tools.show([
    ...(party?.closed ? [{ label: t('party.all-results'), href: `/p/${party.code}` }] : []),
    ...(party?.next ? [{ label: t('party.to-next'), href: `/p/${party.next}/wall` }] : []),
    soundAction(),
    ...(document.fullscreenEnabled ? [fullScreen] : []),
  ]);
}

/** Only a page over HTTPS may ask for it, and the wall does without. */
const keepAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});

ignoreSecondTaps();
followParty(`party:${boot.party}`, update, (code) => show.lose(code ? errorText(code) : t('connection.reconnecting')));
setInterval(tick, TICK_MS);
document.addEventListener('visibilitychange', keepAwake);
keepAwake();
