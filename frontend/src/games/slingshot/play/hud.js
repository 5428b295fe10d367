import { recall, remember } from '../../../core/store.js';
import { make, setText } from '../../../core/ui/dom.js';
import { formatNumber, t } from '../../../core/ui/texts.js';
import { pigFigure } from '../art/figures.js';
import { UNNAMED } from '../level.js';
import { glyph, starRow } from '../widgets.js';

/** @import { Host } from '../../../core/contract.js' */
/** @import { Action } from '../../../core/ui/actions.js' */
/** @import { Picture } from './picture.js' */
/** @import { World } from './world.js' */

/** @typedef {{ retry: () => unknown, fastForward: () => void, dropBird: () => void }} Orders */

export const toEditor = () => ({ label: t('slingshot.to-editor'), href: '/play/slingshot/editor' });

/**
 * @param {World} world
 * @param {Host} host
 */
export function titleOf({ number, level }, { setDeal }) {
  if (number) return t('slingshot.titled', number, t(`slingshot.level.${number}`));
  if (setDeal) return setDeal.title;
  return level.name === UNNAMED ? t('slingshot.mode.practice') : level.name;
}

/**
 * Where the level was chosen.
 * @param {World} world
 * @param {Host} host
 */
export function wayBack({ number, published }, { setDeal }) {
  if (setDeal) return setDeal.wayBack;
  if (number) return { label: t('slingshot.to-map'), href: '/play/slingshot' };
  if (published) return { label: t('slingshot.to-level'), href: `/play/slingshot/levels/${published}` };
  return toEditor();
}

/** The score over the stage, the game's part of the menu, and the stage in words for a screen reader. */
export class Hud {
  /**
   * @param {Host} host
   * @param {Picture} picture
   * @param {Orders} orders
   */
  constructor(host, picture, orders) {
    this.host = host;
    this.picture = picture;
    this.orders = orders;
    this.title = make('bdi', { className: 'sg-title' });
    this.score = make('strong', { className: 'sg-score' });
    this.goal = make('span', { className: 'sg-goal' });
    this.stars = make('span');
    this.starsShown = '';
    this.pigCount = make('span');
    this.pigs = make('span', { className: 'sg-pigs' }, pigFigure({ r: 20, helmet: false }, 'calm', 48), this.pigCount);
    this.pigs.setAttribute('aria-hidden', 'true');
    this.wind = make('span', { className: 'sg-air' });
    this.air = make('span', { className: 'sg-air' });
    this.mirror = make('ul', { className: 'unseen' });
    this.mirror.setAttribute('aria-label', t('slingshot.stage'));
    const label = make('span', { className: 'unseen' }, t('slingshot.score'));
    host.hud.append(
      make('div', { className: 'sg-place' }, this.title, make('div', {}, this.wind, this.air)),
      make('div', { className: 'sg-tally' }, label, this.score, this.pigs, this.stars, this.goal),
      this.mirror,
    );

    this.fast = make(
      'button',
      { className: 'sg-fast', type: 'button', hidden: true },
      glyph('fast'),
      t('slingshot.fast-forward'),
    );
    // A pointer leaves it unfocused, so that Space goes on to the game.
    this.fast.addEventListener('click', ({ detail }) => {
      if (detail > 0) this.fast.blur();
      orders.fastForward();
    });
    host.tools.append(this.fast);
    picture.viewport.setRetro(recall('slingshot.retro', false));
  }

  /**
   * @param {World} world
   * @param {boolean} isPlayer
   */
  build(world, isPlayer) {
    const { host, orders } = this;
    const { viewport } = this.picture;
    const { wind, air_resistance: air } = world.level;
    setText(this.title, titleOf(world, host));
    setText(this.wind, wind ? t(wind > 0 ? 'slingshot.wind.right' : 'slingshot.wind.left', Math.abs(wind)) : '');
    setText(this.air, air ? t('slingshot.air', air) : '');

    /** @type {Action[]} */
    const retry =
      isPlayer && !host.isContest ? [{ label: t('slingshot.retry'), icon: 'again', run: orders.retry }] : [];
    const switchLook = () => {
      viewport.setRetro(!viewport.isRetro);
      remember('slingshot.retro', viewport.isRetro);
    };
    host.setMenu({
      entries: () => [
        ...retry,
        { label: t(viewport.isRetro ? 'slingshot.smooth' : 'slingshot.retro'), icon: 'eye', run: switchLook },
      ],
      leave: isPlayer ? () => wayBack(world, host) : undefined,
      toggled: orders.dropBird,
    });
  }

  /**
   * @param {World} world
   * @param {{ canHurry: boolean, isFast: boolean }} shot
   */
  update({ level, score, stars, pigs }, { canHurry, isFast }) {
    setText(this.score, formatNumber(score));
    setText(this.goal, score < level.score_target ? t('slingshot.target', level.score_target) : '');
    setText(this.pigCount, `×${formatNumber(pigs.length)}`);
    this.pigs.hidden = Boolean(stars);
    this.stars.hidden = !stars;
    const earned = stars ? 1 + level.stars.filter((needed) => score >= needed).length : 0;
    const row = `${earned} of ${1 + level.stars.length}`;
    if (row !== this.starsShown) this.stars.replaceChildren(starRow(earned, 1 + level.stars.length));
    this.starsShown = row;
    this.fast.hidden = !canHurry;
    this.fast.setAttribute('aria-pressed', String(isFast));
  }

  /** @param {World} world */
  describe(world) {
    const { sling, ground, gusts } = world.level;
    /** @type {(what: string, at: { x: number, y: number }) => string} */
    const placed = (what, { x, y }) => t('slingshot.said.place', what, Math.round(x - sling.x), Math.round(ground - y));
    const pieces = [...world.pieces.values()].reverse().map((piece) => {
      const block = world.blockOf(piece.id);
      const name = t(`slingshot.piece.${block?.type ?? (world.pigOf(piece.id)?.helmet ? 'helmet' : 'pig')}`);
      return placed(piece.hp < piece.maxHp ? t('slingshot.said.damaged', name) : name, piece);
    });
    const lines = [standingOf(world), ...gusts.map((gust) => placed(t('slingshot.piece.gust'), gust)), ...pieces];
    this.mirror.replaceChildren(...lines.map((text) => make('li', {}, text)));
  }
}

/** @param {World} world */
export function standingOf({ pigs, birdsLeft, waitingBirds, stars }) {
  const left = t('slingshot.said.left', t('slingshot.pigs', pigs.length), t('slingshot.birds', birdsLeft));
  return stars === undefined && birdsLeft > 0
    ? `${left} ${t('slingshot.said.next', t(`slingshot.bird.${waitingBirds[0]}`))}`
    : left;
}
