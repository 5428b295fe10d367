import { api, codeOf } from '../../net/http.js';
import { playback } from '../../stage/playback.js';
import { find, make, setText } from '../../ui/dom.js';
import { errorText, t } from '../../ui/texts.js';
import { toast } from '../../ui/toast.js';
import { ReplayPlayer } from './player.js';

/** @import { GameView } from '../../contract.js' */
/** @import { Room } from '../../net/room.js' */
/** @import { Snapshot, Step } from '../../net/wire.js' */

const RATES = [1, 2, 4, 0.5];
const LINGER_MS = 1200;

/** @param {unknown} problem */
const complain = (problem) => toast(errorText(codeOf(problem)));

/**
 * Opens the controls of a replay and starts it. Unless the viewer steps in, it closes after the last move.
 * @param {Room} room
 * @param {GameView} game
 * @param {{ refresh: () => void, close: () => void }} page
 * @returns {Promise<{ stop: () => void, remark: () => string }>}
 */
export async function openReplay(room, game, page) {
  /** @type {[{ steps: Step[] }, Snapshot<never>]} */
  const [{ steps }, end] = await Promise.all([api(`/api/rooms/${room.id}/steps`), api(`/api/rooms/${room.id}`)]);
  const bar = find('#replay');
  /** @type {HTMLInputElement} */
  const scrubber = find('input', bar);
  const [back, toggle, forward, rate, realTime, close] = [
    'back',
    'toggle',
    'forward',
    'rate',
    'real-time',
    'close',
  ].map((name) => find(`#replay-${name}`));
  const player = new ReplayPlayer(room, game, steps, render);
  const remarks = player.stops.map((step) => game.remarkOn?.(step, end.view));
  const remark = () => (player.isSeeking ? undefined : remarks[player.index]);

  function render() {
    const place = t('replay.place', player.index, player.last);
    scrubber.value = String(player.index);
    scrubber.setAttribute('aria-valuetext', place);
    setText(find('#replay-place'), place);
    toggle.classList.toggle('playing', player.isPlaying);
    toggle.setAttribute('aria-label', t(player.isPlaying ? 'replay.pause' : 'replay.play'));
    setText(rate, `${playback.rate}×`);
    rate.setAttribute('aria-label', t('replay.speed', playback.rate));
    realTime.setAttribute('aria-pressed', String(player.isRealTime));
    remark()?.show();
    page.refresh();
  }

  /** @param {number} index */
  const seek = (index) => player.seek(index).then(render, complain);
  const playOrPause = () => (player.isPlaying ? player.pause() : player.play().catch(complain));

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isOnControl = event.target instanceof Element && event.target.closest('input, select, dialog, .mirror');
    const isOnButton = event.target instanceof Element && event.target.closest('button, a');
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) page.close();
    else if (isOnControl || event.altKey || event.metaKey) return;
    else if (way) seek(player.index + way);
    else if (event.key === ' ' && !isOnButton) playOrPause();
    else return event.key === ' ' && event.stopPropagation();
    event.preventDefault();
    event.stopPropagation();
  }

  scrubber.max = String(player.last);
  scrubber.oninput = () => seek(scrubber.valueAsNumber);
  back.onclick = () => seek(player.index - 1);
  forward.onclick = () => seek(player.index + 1);
  toggle.onclick = playOrPause;
  rate.onclick = () => player.retime({ rate: RATES[(RATES.indexOf(playback.rate) + 1) % RATES.length] });
  realTime.onclick = () => player.retime({ isRealTime: !player.isRealTime });
  close.onclick = page.close;
  window.addEventListener('keydown', onKey, { capture: true });
  find('#replay-marks').replaceChildren(
    ...remarks.flatMap((found, index) => (found ? [mark(index / player.last)] : [])),
  );

  player.play().then((undisturbed) => {
    const { orders } = player;
    if (undisturbed) setTimeout(() => orders === player.orders && page.close(), LINGER_MS);
  }, complain);

  return {
    remark: () => remark()?.text ?? '',
    stop() {
      player.close();
      window.removeEventListener('keydown', onKey, { capture: true });
    },
  };
}

/** @param {number} share of the scrubber's length */
function mark(share) {
  const pin = make('span', { className: 'replay-mark' });
  pin.style.left = `${share * 100}%`;
  return pin;
}
