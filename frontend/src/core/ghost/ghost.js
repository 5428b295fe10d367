import { boot } from '../boot.js';
import { formatScore } from '../daily/results.js';
import { api } from '../net/http.js';
import { find, loadSheet, make } from '../ui/dom.js';
import { reportRefusal } from '../ui/refusals.js';
import { t } from '../ui/texts.js';
import { Runner } from './runner.js';

/** @import { Ending, GameModule, GameView, Host } from '../contract.js' */
/** @import { Result, Snapshot, Step } from '../net/wire.js' */
/** @typedef {{ won: boolean, score: number, timed: boolean }} Target */

const TICK_MS = 50;

const wayBack = () => ({ label: t(`${boot.game}.name`), href: `/play/${boot.game}` });

/** A link may end with the punctuation of its sentence. */
const askedRun = () => (new URLSearchParams(location.search).get('room') ?? '').replace(/\W.*/, '');

/**
 * Makes a ghost race of a game for one: its own view, with a finished run beside it.
 * @param {GameModule} module
 * @returns {Promise<GameModule>}
 */
export async function wrap(module) {
  await Promise.all(['../race/race.css', 'ghost.css'].map((sheet) => loadSheet(new URL(sheet, import.meta.url))));
  return {
    tune: module.tune,
    mount: (host) => new GhostRace(module, host),
    optionsFor: () => ({ room: askedRun() }),
    // A level that is locked can still be watched, and a deal that others are playing cannot.
    wayBack: (_mode, refusal) =>
      refusal?.code === 'locked' && refusal.arguments?.length && refusal.arguments[0] !== 'deal-closed'
        ? { label: t('ghost.watch'), href: `/r/${askedRun()}` }
        : undefined,
  };
}

/**
 * As the server judges it.
 * @param {Result} result
 * @param {Target} target
 */
function beats({ won = false, score = 0, reason }, target) {
  if (reason === 'aborted') return false;
  if (won !== target.won) return won;
  return target.timed ? score < target.score : score > target.score;
}

/** @implements {GameView<never, never>} */
class GhostRace {
  /**
   * @param {GameModule} module
   * @param {Host} host
   */
  constructor(module, host) {
    const { room } = host;
    this.room = room;
    const terms = { ...host, setDeal: { title: t('ghost.title'), wayBack: wayBack() }, isUnranked: true };
    this.runner = new Runner(module, terms);
    const hud = module.scoreAfter ? host.hud : make('div', { className: 'race-hud' });
    this.game = module.mount({ ...terms, hud, isAtStake: () => true });
    host.hud.append(
      module.scoreAfter ? this.runner.element : make('div', { className: 'race-strip' }, hud, this.runner.element),
    );
    find('#room').classList.add('ghosting');
    this.asides = this.game.asides;
    this.replaysInRealTime = true;
    this.roomId = '';
    /** @type {number | null} the player's first move, on the server's clock */
    this.startedAt = null;
    setInterval(() => this.runner.runTo(this.elapsedMs()), TICK_MS);
  }

  get target() {
    return /** @type {Target} */ (this.room.state?.options.target);
  }

  /** Once the player is done, the ghost shows where it ended. */
  elapsedMs() {
    const { state } = this.room;
    if (state?.status === 'over') return Number.POSITIVE_INFINITY;
    return this.startedAt === null || state?.moves[0] === 0 ? null : this.room.now() - this.startedAt;
  }

  /** @param {Snapshot<never>} snapshot */
  reset(snapshot) {
    this.game.reset(snapshot);
    if (this.roomId === '') this.runner.load(String(snapshot.options.room));
    if (this.roomId !== snapshot.room) this.startedAt = null;
    this.roomId = snapshot.room;
    if (this.startedAt === null && snapshot.moves[0] > 0) this.findStart(snapshot.room);
  }

  /** @param {string} id */
  async findStart(id) {
    /** @type {{ steps: Step[] } | null} */
    const own = await api(`/api/rooms/${id}/steps`).catch(() => null);
    if (id !== this.roomId || !own) return;
    this.startedAt = null;
    for (const step of own.steps) this.noteTime(step);
  }

  /** @param {Step} step */
  noteTime({ at, mover, events }) {
    if (mover !== undefined) this.startedAt ??= at;
    for (const event of events) if (event.type === 'resumed' && this.startedAt !== null) this.startedAt += event.gapMs;
  }

  /** @param {Step} step */
  apply(step) {
    this.game.apply(step);
    this.noteTime(step);
  }

  settled() {
    return this.game.settled();
  }

  note() {
    const { state } = this.room;
    if (!state || state.seat === null || state.moves[0] > 0) return this.game.note?.() ?? '';
    return this.target.score > 0
      ? t('ghost.waits', formatScore(this.target, this.target.score))
      : t('ghost.waits.unsolved');
  }

  /**
   * @param {Result} result
   * @returns {Ending}
   */
  ending(result) {
    const { target, room } = this;
    const own = this.game.ending(result);
    const isBeaten = beats(result, target);
    const isTied = result.won === target.won && result.score === target.score;
    const ghost =
      target.score > 0
        ? t('ghost.standing', this.runner.name.textContent || t('ghost.unnamed'), formatScore(target, target.score))
        : '';
    const again = { label: t('ghost.again'), icon: 'again', run: () => reportRefusal(room.play({ type: 'restart' })) };
    return {
      title: room.state?.seat === null ? own.title : t(isBeaten ? 'ghost.won' : isTied ? 'ghost.tied' : 'ghost.lost'),
      detail: [target.timed && !own.score ? own.title : '', ghost].filter(Boolean).join('\n'),
      extra: own.extra,
      stars: own.stars,
      score: own.score,
      celebrate: own.celebrate,
      mood: isBeaten ? 'won' : isTied ? 'drawn' : 'lost',
      actions: [{ ...again, look: 'primary' }, wayBack()],
    };
  }
}
