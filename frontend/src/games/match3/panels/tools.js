import { make, setText } from '../../../core/ui/dom.js';
import { reportRefusal } from '../../../core/ui/refusals.js';
import { t } from '../../../core/ui/texts.js';
import { toast } from '../../../core/ui/toast.js';
import { MAP_ADDRESS } from '../adventure/progress.js';
import { ICONS, painted } from '../art/icons.js';
import { closeSheet, openSheet } from './sheet.js';

/** @import { Snapshot } from '../../../core/net/wire.js' */
/** @import { Host } from '../../../core/contract.js' */
/** @import { Run, View } from '../types.js' */

/** @param {keyof typeof ICONS} name */
const face = (name) => [painted(ICONS[name]), make('span', {}, t(`match3.tool.${name}`))];

/**
 * @param {keyof typeof ICONS} name
 * @param {() => unknown} onclick
 */
const tool = (name, onclick) =>
  make('button', { className: 'button m3-tool', type: 'button', onclick: () => void onclick() }, ...face(name));

/** The player's buttons: boosters, the hint switch, and the ways out. */
export class Tools {
  /**
   * @param {Host} host
   * @param {Record<'hammer' | 'shuffle' | 'hint', () => unknown>} uses
   */
  constructor(host, uses) {
    this.host = host;
    this.hint = tool('hint', uses.hint);
    this.hint.classList.add('m3-switch');
    this.boosters = /** @type {const} */ (['hammer', 'shuffle']).map((name) => {
      const count = make('b', { className: 'm3-count' });
      const button = tool(name, () =>
        button.classList.contains('spent') ? toast(t('match3.tool.none')) : uses[name](),
      );
      button.title = t(`match3.booster.${name}.about`);
      button.classList.add('m3-booster');
      button.classList.toggle('costly', name === 'shuffle');
      button.append(count);
      return { name, button, count };
    });
  }

  /** @param {Snapshot<View>} snapshot */
  build({ mode, seat, view }) {
    const { isContest, setDeal, forbidsHints } = this.host;
    if (isContest) return this.host.tools.replaceChildren(...(seat === null || forbidsHints ? [] : [this.hint]));
    const isAdventure = mode === 'adventure';
    const tools = [
      ...(isAdventure ? this.boosters.map(({ button }) => button) : []),
      this.hint,
      view.movesLeft === null && !view.endsAt
        ? tool('finish', () => this.leave('finish', 'resign'))
        : tool('restart', () => this.leave('restart', 'restart')),
      make(
        'a',
        { className: 'button m3-tool', href: isAdventure ? MAP_ADDRESS : (setDeal?.wayBack.href ?? '/play/match3') },
        ...(isAdventure ? face('map') : face('modes')),
      ),
    ];
    this.host.tools.replaceChildren(...(seat === null ? [] : tools));
  }

  /**
   * @param {Run} run
   * @param {{ hammer: boolean, hint: boolean }} switchedOn
   */
  update({ boosters }, switchedOn) {
    document.body.classList.toggle('aiming', switchedOn.hammer);
    this.hint.setAttribute('aria-pressed', String(switchedOn.hint));
    for (const { name, button, count } of this.boosters) {
      const left = boosters.find(({ booster }) => booster === name)?.left ?? 0;
      setText(count, String(left));
      button.classList.toggle('spent', left === 0);
      if (name === 'hammer') button.setAttribute('aria-pressed', String(switchedOn.hammer));
    }
  }

  /**
   * @param {'finish' | 'restart'} name
   * @param {string} command
   */
  leave(name, command) {
    const { room } = this.host;
    const run = () => reportRefusal(room.play({ type: command }));
    if (this.host.isAtStake()) return this.host.giveUp(run);
    if (room.state?.moves[0] === 0) return run();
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
