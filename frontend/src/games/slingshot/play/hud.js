import { boot } from '../../../core/boot.js';
import { recall, remember } from '../../../core/store.js';
import { make, setText } from '../../../core/ui/dom.js';
import { formatNumber, plural, t } from '../../../core/ui/texts.js';
import { UNNAMED } from '../level.js';
import { glyph, pictureButton, starRow } from '../widgets.js';

/** @import { Host } from '../../../core/contract.js' */
/** @import { Picture } from './picture.js' */
/** @import { World } from './world.js' */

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
  if (number) return { label: t('slingshot.to-map'), href: '/play/slingshot#map' };
  if (published) return { label: t('slingshot.to-level'), href: `/play/slingshot/levels/${published}` };
  return toEditor();
}

/** The score and the buttons that lie over the stage, and the stage in words for a screen reader. */
export class Hud {
  /**
   * @param {Host} host
   * @param {Picture} picture
   * @param {{ retry: () => void, fastForward: () => void }} orders
   */
  constructor(host, picture, orders) {
    this.host = host;
    this.title = make('bdi', { className: 'sg-title' });
    this.score = make('strong', { className: 'sg-score' });
    this.goal = make('span', { className: 'sg-goal' });
    this.stars = make('span');
    this.starsShown = '';
    this.wind = make('span', { className: 'sg-wind' });
    this.mirror = make('ul', { className: 'unseen' });
    this.mirror.setAttribute('aria-label', t('slingshot.stage'));
    const figures = make(
      'div',
      {},
      make('span', { className: 'unseen' }, t('slingshot.score')),
      this.score,
      this.stars,
      this.goal,
    );
    host.hud.append(make('div', { className: 'sg-plaque' }, this.title, figures), this.wind, this.mirror);

    this.retry = pictureButton(glyph('retry'), t('slingshot.retry'), orders.retry);
    this.fast = pictureButton(glyph('fast'), t('slingshot.fast-forward'), orders.fastForward);
    this.zoom = pictureButton(glyph('zoom'), t('slingshot.zoom'), () => {
      picture.framing.toggleWhole();
      picture.stage.redraw();
    });
    const setRetro = (/** @type {boolean} */ isRetro) => {
      this.retro.setAttribute('aria-pressed', String(isRetro));
      picture.viewport.setRetro(isRetro);
    };
    this.retro = pictureButton(glyph('retro'), t('slingshot.retro'), () => {
      setRetro(!picture.viewport.isRetro);
      remember('slingshot.retro', picture.viewport.isRetro);
    });
    setRetro(recall('slingshot.retro', false));
  }

  /**
   * @param {World} world
   * @param {boolean} isPlayer
   */
  build(world, isPlayer) {
    const { wind } = world.level;
    setText(this.title, titleOf(world, this.host));
    setText(this.wind, wind ? t(wind > 0 ? 'slingshot.wind.right' : 'slingshot.wind.left', Math.abs(wind)) : '');
    const { label, href } = wayBack(world, this.host);
    const back = make(
      'a',
      { className: 'button square', href, title: label },
      glyph(boot.mode === 'practice' ? 'edit' : 'levels'),
    );
    back.setAttribute('aria-label', label);
    const { tools } = this.host;
    const mayLeave = isPlayer && !this.host.isContest;
    const buttons = [this.retro, this.zoom, this.fast, ...(mayLeave ? [this.retry] : [])];
    // A button that stays keeps the focus.
    for (const child of [...tools.children]) if (!buttons.some((button) => button === child)) child.remove();
    if (mayLeave) tools.prepend(back);
    tools.append(...buttons.filter((button) => !button.isConnected));
  }

  /**
   * @param {World} world
   * @param {{ isFlying: boolean, isFast: boolean }} shot
   */
  update({ level, score, stars }, { isFlying, isFast }) {
    setText(this.score, formatNumber(score));
    setText(this.goal, score < level.score_target ? t('slingshot.target', level.score_target) : '');
    const earned = stars ? 1 + level.stars.filter((needed) => score >= needed).length : 0;
    const row = `${earned} of ${1 + level.stars.length}`;
    if (row !== this.starsShown) this.stars.replaceChildren(starRow(earned, 1 + level.stars.length));
    this.starsShown = row;
    this.fast.setAttribute('aria-disabled', String(!isFlying));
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
  const left = t('slingshot.said.left', plural('slingshot.pigs', pigs.length), plural('slingshot.birds', birdsLeft));
  return stars === undefined && birdsLeft > 0
    ? `${left} ${t('slingshot.said.next', t(`slingshot.bird.${waitingBirds[0]}`))}`
    : left;
}
