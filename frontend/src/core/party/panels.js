// What a game's page shows of its party: a strip above the game, a card between games, and a part of the end screen.

import { playEffect } from '../stage/sound.js';
import { Actions } from '../ui/actions.js';
import { find, make, setText } from '../ui/dom.js';
import { toastProblem } from '../ui/forms.js';
import { t } from '../ui/texts.js';
import { ifLive, isPlaying, isPresent, msUntil, setSittingOut } from './state.js';
import { artOf, partyName, placeText, planTitle, ruleOf, secondsToStart, timeLeft, waitingText } from './words.js';

/** @import { Snapshot } from '../net/wire.js' */
/** @import { Action } from '../ui/actions.js' */
/** @import { OwnView } from './state.js' */

const LOW_MS = 10_000;

/** @param {OwnView} party With this address, the party's page does not lead back into the game. */
const tableAddress = ({ code }) => `/p/${code}?stay`;

/** @param {OwnView} party */
export const tableLink = (party) => ({ label: t('party.table'), href: tableAddress(party) });

/**
 * @param {OwnView} party
 * @returns {Action[]}
 */
function actionsOf(party) {
  const { own, round } = party;
  const table = tableLink(party);
  if (!isPresent(own) || !ifLive(round) || round?.format === 'knockout') return [table];
  /** @param {boolean} sitsOut */
  const sit = (sitsOut) => () => setSittingOut(party, sitsOut).catch(toastProblem);
  if (!isPlaying(own)) return [{ label: t('party.back-in'), look: 'primary', run: sit(false) }, table];
  return round?.format === 'arena' ? [{ label: t('party.sit-out'), run: sit(true) }, table] : [table];
}

/** @param {number} seconds that are left of a countdown */
export const beep = (seconds) => playEffect({ hz: seconds > 1 ? 660 : 880, ms: 160, wave: 'triangle', gain: 0.3 });

export function startStrip() {
  const clock = make('strong');
  const place = make('span');
  const strip = make('a', { id: 'party-strip', className: 'tool party-strip' }, clock, place);
  /** @param {OwnView} party */
  return (party) => {
    const round = ifLive(party.round);
    const isTimed = round && round.phase !== 'countdown' && round.until !== undefined;
    if (!strip.isConnected) find('.room-top').prepend(strip);
    strip.href = tableAddress(party);
    strip.classList.toggle('low', Boolean(isTimed) && msUntil(round?.until ?? 0) <= LOW_MS);
    setText(clock, isTimed ? timeLeft(round) : '');
    const line = isTimed && party.own?.inRound;
    setText(place, line ? t('end.rank.place', line.rank, party.entrants) : partyName(party));
  };
}

export function startWaitingCard() {
  const art = make('img', { className: 'sheet-art', alt: '' });
  const [number, title, rule, count, news] = [make('small'), make('h2'), make('p'), make('strong'), make('p')];
  count.className = 'party-count';
  news.setAttribute('role', 'status');
  const buttons = make('div', { className: 'buttons' });
  const actions = new Actions(buttons);
  const sheet = make('section', { className: 'card sheet centred' }, art, number, title, rule, count, news, buttons);
  const cover = make('div', { id: 'party-waiting', className: 'cover', hidden: true }, sheet);
  find('#loading').after(cover);
  /**
   * @param {OwnView} party
   * @param {Snapshot | null} shown
   */
  return (party, shown) => {
    const round = isPresent(party.own) ? ifLive(party.round) : undefined;
    cover.hidden = !round || shown?.options.round === round.number;
    if (!round || cover.hidden) return;
    find('#loading').hidden = true;
    if (art.src !== artOf(round)) art.src = artOf(round);
    const isCountdown = round.phase === 'countdown';
    const seconds = isCountdown ? String(secondsToStart(round)) : '';
    if (seconds && seconds !== count.textContent) beep(Number(seconds));
    setText(number, t('party.round', round.number));
    setText(title, planTitle(round));
    setText(rule, ruleOf(round));
    setText(count, seconds);
    const isDealt = isPlaying(party.own) && (party.own?.room || (round.format === 'deal' && round.phase === 'play'));
    setText(news, isCountdown ? '' : isDealt ? t('race.go') : waitingText(party, round));
    actions.show(isCountdown || isDealt ? [] : actionsOf(party));
  };
}

export function startEndPanel() {
  const [place, news] = [make('strong'), make('p')];
  const buttons = make('div', { className: 'buttons' }, make('a', { className: 'button', href: '/' }, t('site.home')));
  const actions = new Actions(buttons);
  return {
    element: make('div', { className: 'party-panel' }, place, news, buttons),
    /**
     * @param {OwnView} party
     * @param {Snapshot | null} shown
     */
    render(party, shown) {
      const round = isPresent(party.own) ? ifLive(party.round) : undefined;
      if (actions.shown.size === 0) buttons.replaceChildren();
      const isPaired = round?.format !== 'deal' && party.own?.room;
      const isOwnRound = isPresent(party.own) && shown?.options.round === party.round?.number;
      setText(place, isOwnRound ? placeText(party) : partyName(party));
      const doubled = party.own?.inRound?.tally?.doubled && round?.phase === 'play' ? ` ${t('party.doubled')}` : '';
      setText(news, round ? `${isPaired ? t('party.wait.paired') : waitingText(party, round)}${doubled}` : '');
      actions.show(actionsOf(party));
    },
  };
}
