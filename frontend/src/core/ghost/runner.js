import { api, me } from '../net/http.js';
import { icon, make, setText } from '../ui/dom.js';
import { displayName } from '../ui/player.js';
import { formatNumber, t } from '../ui/texts.js';
import { timesOf, versionAt } from './schedule.js';

/** @import { GameModule, Host } from '../contract.js' */
/** @import { Player, Snapshot, Step } from '../net/wire.js' */

/** Further behind than this, the board jumps and does not play the steps between. */
const MOST_STEPS_AT_ONCE = 8;
const RETRY_MS = 2000;

/** The finished run that plays beside the player's: on a small board of the game's own, or as a score. */
export class Runner {
  /**
   * @param {GameModule} module
   * @param {Host} host
   */
  constructor(module, host) {
    this.scoreAfter = module.scoreAfter;
    this.name = make('bdi');
    this.standing = make('strong');
    this.element = make(
      'div',
      { className: 'race-aside ghost', hidden: true },
      make('p', {}, this.name, make('span', {}, icon('ghost'), this.standing)),
    );
    /** @type {{ deal: Snapshot, steps: Step[], times: number[] } | null} */
    this.run = null;
    this.version = 0;
    this.isJumping = false;
    if (this.scoreAfter) return;
    const table = make('div', { className: 'race-board' });
    this.element.prepend(make('div', { className: 'race-window' }, table));
    const room = Object.create(host.room, { state: { get: () => this.run?.deal ?? null } });
    this.game = module.mount({
      ...host,
      room,
      table,
      hud: make('div'),
      tools: make('div'),
      announce() {},
      refresh() {},
      setMenu() {},
      fillScreen() {},
      isContest: true,
      isRival: true,
      forbidsHints: true,
    });
  }

  /**
   * A run that has been cleaned up stays unseen.
   * @param {string} id its room's
   */
  async load(id) {
    /** @type {[Snapshot, { steps: Step[] }] | null} */
    const found = await Promise.all([api(`/api/rooms/${id}?version=1`), api(`/api/rooms/${id}/steps`)]).catch(
      () => null,
    );
    if (!found) return;
    const [deal, { steps }] = found;
    const player = /** @type {Player} */ (deal.players[0]);
    setText(this.name, player.id === me().id ? t('ghost.own') : t('ghost.of', displayName(player)));
    this.element.hidden = false;
    this.run = { deal, steps, times: timesOf(steps) };
    this.show(deal);
  }

  /** @param {number | null} elapsedMs since the player's first move */
  runTo(elapsedMs) {
    const { run, game } = this;
    if (!run || this.isJumping) return;
    const wanted = versionAt(run.times, elapsedMs);
    if (wanted === this.version) return;
    if (game && (wanted < this.version || wanted > this.version + MOST_STEPS_AT_ONCE))
      return void this.jumpTo(run.deal, wanted);
    // A view may keep and change what an event brings, and the run may be raced again.
    for (const step of run.steps.slice(this.version, wanted)) game?.apply(JSON.parse(JSON.stringify(step)));
    this.version = wanted;
    this.showStanding();
  }

  /**
   * @param {Snapshot} deal
   * @param {number} version
   */
  async jumpTo({ room }, version) {
    this.isJumping = true;
    /** @type {Snapshot | null} */
    const then = await api(`/api/rooms/${room}?version=${version}`).catch(
      () => new Promise((resolve) => setTimeout(resolve, RETRY_MS, null)),
    );
    this.isJumping = false;
    if (then) this.show(then);
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    this.version = snapshot.version;
    this.game?.reset(/** @type {Snapshot<never>} */ (snapshot));
    this.showStanding();
  }

  showStanding() {
    const scores = this.run?.steps.slice(0, this.version).flatMap((step) => this.scoreAfter?.(step) ?? []) ?? [];
    setText(this.standing, this.game?.standing?.() ?? formatNumber(scores.pop() ?? 0));
  }
}
