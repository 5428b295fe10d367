import { boot } from '../boot.js';
import { codeOf } from '../net/http.js';
import { leavingTo } from '../room/menu.js';
import { reportRefusal } from '../ui/refusals.js';
import { errorText, t } from '../ui/texts.js';
import { toast } from '../ui/toast.js';
import { askIfAtStake, isAtStake } from './attempt.js';
import { formatDay, loadArchive, loadToday } from './results.js';
import { share } from './share.js';

/** @import { GameModule, GameView, Host } from '../contract.js' */
/** @import { Room } from '../net/room.js' */
/** @import { Action } from '../ui/actions.js' */

const DAY_MS = 86_400_000;

const wayBack = () => ({ label: t('daily.all'), href: '/daily' });

/**
 * @param {Host} host
 * @returns {Host}
 */
const withTerms = (host) => ({
  ...host,
  setDeal: { title: t('daily.title'), wayBack: wayBack() },
  setMenu: leavingTo(host.setMenu, wayBack),
  isAtStake: () => isAtStake(host.room),
  giveUp: (action) => askIfAtStake(host.room, action),
});

/**
 * Makes a daily challenge of a game for one: its own view, with the day's note and the day's end screen.
 * @param {GameModule} module
 * @returns {GameModule}
 */
export const wrap = (module) => ({
  tune: module.tune,
  mount: (host) => addNoteAndEnding(module.mount(withTerms(host)), host.room),
  wayBack,
  optionsFor: (_mode, query) => (query.has('day') ? practiceOf(query.get('day')) : todaysOptions()),
});

/**
 * The server decides what is practice. Naming it here finds an unfinished practice of that day again.
 * @param {unknown} day
 */
const practiceOf = (day) => ({ day, practice: true });

async function todaysOptions() {
  const { day, challenges } = await loadToday();
  const attempt = challenges.find(({ game }) => game === boot.game)?.attempt;
  return attempt && attempt.status !== 'playing' ? practiceOf(day) : {};
}

/**
 * @param {GameView} game
 * @param {Room} room
 */
function addNoteAndEnding(game, room) {
  const ending = game.ending.bind(game);
  const note = game.note?.bind(game);
  game.ending = (result) => ({ ...ending(result), actions: actionsOf(room), keepsActions: true });
  game.note = () => {
    const { state } = room;
    if (!state || state.seat === null || state.moves[0] > 0) return note?.() ?? '';
    return isAtStake(room) ? t('daily.note.counts') : t('daily.note.practice', formatDay(String(state.options.day)));
  };
  return game;
}

/**
 * @param {Room} room
 * @returns {Action[]}
 */
function actionsOf(room) {
  const { options, result } = room.state ?? {};
  const all = wayBack();
  /** @type {Action} */
  const practise = {
    label: t('daily.practise'),
    icon: 'again',
    run: () => reportRefusal(room.open(boot.game, 'daily', practiceOf(options?.day))),
  };
  if (options?.practice || result?.reason === 'resigned' || result?.reason === 'aborted')
    return [{ ...practise, look: 'primary' }, all];
  const run = () => shareDay(String(options?.day)).catch((problem) => toast(errorText(codeOf(problem))));
  return [{ label: t('daily.share'), look: 'primary', icon: 'share', run }, all, practise];
}

/** @param {string} day on which the run began, which may have ended since */
async function shareDay(day) {
  const today = await loadToday();
  const dayAfter = new Date(Date.parse(day) + DAY_MS).toISOString().slice(0, day.length);
  await share(today.day === day ? today : (await loadArchive(dayAfter)).days[0], today);
}
