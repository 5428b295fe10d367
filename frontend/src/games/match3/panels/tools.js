import { make, setText } from '../../../core/ui/dom.js';
import { reportRefusal } from '../../../core/ui/refusals.js';
import { t } from '../../../core/ui/texts.js';
import { MAP_ADDRESS } from '../adventure/progress.js';
import { ICONS, painted } from '../art/icons.js';
import { closeSheet, openSheet } from './sheet.js';

/** @import { Host } from '../../../core/contract.js' */
/** @import { Action } from '../../../core/ui/actions.js' */
/** @import { Hints } from '../board/hints.js' */
/** @import { Run } from '../types.js' */

/**
 * @param {keyof typeof ICONS} name
 * @param {() => unknown} onclick
 */
const tool = (name, onclick) =>
  make(
    'button',
    { className: 'button m3-tool', type: 'button', onclick: () => void onclick() },
    painted(ICONS[name]),
    make('span', {}, t(`match3.tool.${name}`)),
  );

/** The buttons by the board, which are only those that help just now, and the game's entries in the room's menu. */
export class Tools {
  /**
   * @param {Host} host
   * @param {Hints} hints
   * @param {Record<'hammer' | 'shuffle' | 'giveAway' | 'toggleHints' | 'enterBoard', () => unknown> & { run: () => Run }} game
   */
  constructor(host, hints, game) {
    this.host = host;
    this.hints = hints;
    this.game = game;
    this.boosters = /** @type {const} */ (['hammer', 'shuffle']).map((name) => {
      const count = make('b', { className: 'm3-count' });
      const button = tool(name, game[name]);
      button.title = t(`match3.booster.${name}.about`);
      button.classList.add('m3-booster');
      button.classList.toggle('costly', name === 'shuffle');
      button.append(count);
      return { name, button, count };
    });
    this.clue = tool('hint', game.giveAway);
    this.again = tool('restart', () => this.leave('restart', 'restart'));
    host.setMenu({
      entries: () => this.entries(),
      leave: () =>
        game.run().goals.length && !host.setDeal ? { label: t('match3.tool.map'), href: MAP_ADDRESS } : undefined,
      isClockRunning: () => Boolean(game.run().endsAt),
    });
  }

  /** @returns {Action[]} */
  entries() {
    const { room, isContest, forbidsHints } = this.host;
    if (room.state?.status !== 'playing' || room.state.seat === null) return [];
    const { movesLeft, endsAt, riddle } = this.game.run();
    const way =
      movesLeft === null && !endsAt
        ? { label: t('match3.tool.finish'), icon: 'flag', run: () => this.leave('finish', 'resign') }
        : { label: t('match3.tool.restart'), icon: 'again', run: () => this.leave('restart', 'restart') };
    const label = t(this.hints.enabled ? 'match3.hints.turn-off' : 'match3.hints.turn-on');
    return [
      ...(isContest ? [] : [way]),
      ...(forbidsHints || riddle ? [] : [{ label, icon: 'bulb', run: this.game.toggleHints }]),
    ];
  }

  /**
   * @param {Run} run
   * @param {boolean} isAiming with the hammer
   */
  update({ boosters, riddle }, isAiming) {
    const { tools, room, isRival, setDeal } = this.host;
    if (isRival) return;
    document.body.classList.toggle('aiming', isAiming);
    const owned = this.boosters.flatMap(({ name, button, count }) => {
      const left = boosters.find(({ booster }) => booster === name)?.left ?? 0;
      setText(count, String(left));
      if (name === 'hammer') button.setAttribute('aria-pressed', String(isAiming));
      return left > 0 ? button : [];
    });
    const forRiddle = riddle && !setDeal ? [room.state?.moves[0] ? this.again : this.clue] : [];
    const wanted = room.state?.seat === 0 ? [...owned, ...forRiddle] : [];
    if (wanted.length === tools.children.length && wanted.every((button) => tools.contains(button))) return;
    const hadFocus = tools.matches(':focus-within') && document.activeElement?.matches(':not(:hover)');
    tools.replaceChildren(...wanted);
    if (hadFocus) this.game.enterBoard();
  }

  /**
   * @param {'finish' | 'restart'} name
   * @param {string} command
   */
  leave(name, command) {
    const { room } = this.host;
    const run = () => reportRefusal(room.play({ type: command }));
    if (this.host.isAtStake()) return this.host.giveUp(run);
    if (room.state?.moves[0] === 0 || this.game.run().riddle) return run();
    return openSheet({
      title: t(`match3.${name}.title`),
      casual: true,
      content: [make('p', {}, t(`match3.${name}.about`))],
      actions: [
        { label: t('match3.keep-playing'), run: closeSheet },
        { label: t(`match3.tool.${name}`), look: 'primary', run },
      ],
    });
  }
}
