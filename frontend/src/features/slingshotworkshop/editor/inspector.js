import { find, make, setText } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { BIRDS, paintBird } from '../../../games/slingshot/art/birds.js';
import { SCENERIES } from '../../../games/slingshot/art/sceneries.js';
import { LIMITS } from '../../../games/slingshot/level.js';
import { clamp } from '../../../games/slingshot/view/camera.js';
import { painting, pictureButton } from '../../../games/slingshot/widgets.js';
import { nameOf } from './palette.js';
import { isBlock, isPig, isRound, itemsOf, rangesOf } from './pieces.js';

/** @import { BirdKind } from '../../../games/slingshot/level.js' */
/** @import { Draft } from './draft.js' */
/** @import { Item } from './pieces.js' */

/** @typedef {string | number | boolean} Value */
/**
 * @typedef {object} Field
 * @property {string} name
 * @property {Value} value
 * @property {(value: never) => unknown} set
 * @property {number[]} [range]
 * @property {[value: string, label: string][]} [choices]
 */

const MATERIALS = ['wood', 'ice', 'stone', 'explosive', 'rock'];
const SHAPES = ['box', 'round', 'roof', 'ramp-up', 'ramp-down'];

/** @param {BirdKind} bird */
const portraitOf = (bird) =>
  painting(40, 40, (pen) => {
    pen.translate(20, 22);
    pen.scale(11 / BIRDS[bird].radius, 11 / BIRDS[bird].radius);
    paintBird(pen, bird);
  });

/** @type {(target: object, name: string, more?: Partial<Field>) => Field} */
const fieldOf = (target, name, more) => ({
  name,
  value: /** @type {Record<string, Value>} */ (target)[name] ?? 0,
  set: (value) => Object.assign(target, { [name]: value }),
  ...more,
});

/** Everything about the draft as a form, which is also how a keyboard and a screen reader edit it. */
export class Inspector {
  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    /** @type {HTMLSelectElement} */
    this.pieces = find('#pieces');
    this.pieces.addEventListener('change', () =>
      draft.choose(itemsOf(draft.level).filter((_, index) => String(index) === this.pieces.value)),
    );
    /** @type {Map<HTMLElement, Field[]>} */
    this.shown = new Map();
    this.kinds = /** @type {BirdKind[]} */ (Object.keys(BIRDS)).map((bird) =>
      pictureButton(portraitOf(bird), t('slingshot.editor.add-bird', t(`slingshot.bird.${bird}`)), () => {
        if (draft.level.birds.length < LIMITS.birds) draft.level.birds.push(bird);
        draft.commit();
      }),
    );
    find('#bird-kinds').append(...this.kinds);
    this.birdsShown = '';
  }

  render() {
    const { level, chosen, pieceCount } = this.draft;
    const items = itemsOf(level);
    setText(find('#count'), `${pieceCount}/${LIMITS.pieces}`);
    const none = chosen.length > 1 ? t('slingshot.editor.several', chosen.length) : t('slingshot.editor.none');
    const labels = [
      none,
      ...items.map((item) => t('slingshot.editor.at', nameOf(item), Math.round(item.x), Math.round(item.y))),
    ];
    this.pieces.length = labels.length;
    for (const [index, text] of labels.entries())
      Object.assign(this.pieces.options[index], { text, value: String(index - 1) });
    this.pieces.value = String(chosen.length === 1 ? items.indexOf(chosen[0]) : -1);
    this.show(find('#piece-fields'), chosen.length === 1 ? this.pieceFields(chosen[0]) : []);
    this.show(find('#level-fields'), this.levelFields());
    this.showBirds();
  }

  /** @param {Item} item */
  pieceFields(item) {
    const numbers = Object.entries(rangesOf(item, this.draft.level))
      .filter(([name]) => !(isRound(item) && (name === 'h' || name === 'angle')))
      .map(([name, range]) => fieldOf(item, name, { range }));
    if (isPig(item)) return [...numbers, fieldOf(item, 'helmet')];
    if (!isBlock(item)) return numbers;
    return [
      fieldOf(item, 'type', { choices: MATERIALS.map((type) => [type, t(`slingshot.piece.${type}`)]) }),
      fieldOf(item, 'shape', {
        value: item.shape ?? 'box',
        choices: SHAPES.map((shape) => [shape, t(`slingshot.shape.${shape}`)]),
      }),
      ...numbers,
    ];
  }

  levelFields() {
    const { level } = this.draft;
    /** @type {(name: string, range: number[]) => Field} */
    const whole = (name, range) =>
      fieldOf(level, name, { range, set: (value) => Object.assign(level, { [name]: Math.round(value) }) });
    /** @type {(index: number) => Field} */
    const star = (index) => ({
      name: `stars-${index + 2}`,
      value: level.stars[index] ?? 0,
      range: LIMITS.score,
      set(value) {
        const [score, other] = [Math.round(value), level.stars[1 - index] ?? Math.round(value)];
        level.stars =
          score === 0 ? [] : index === 0 ? [score, Math.max(score, other)] : [Math.min(score, other), score];
      },
    });
    /** @type {(ground: number) => void} */
    const moveGround = (ground) => {
      // What stands on the ground goes with it.
      for (const item of itemsOf(level)) item.y += Math.round(ground) - level.ground;
      level.ground = Math.round(ground);
    };
    return [
      fieldOf(level, 'name'),
      fieldOf(level, 'background', {
        choices: Object.keys(SCENERIES).map((name, index) => [name, t(`slingshot.world.${index + 1}`)]),
      }),
      whole('width', LIMITS.width),
      fieldOf(level, 'ground', { range: LIMITS.ground, set: moveGround }),
      whole('wind', LIMITS.wind),
      fieldOf(level, 'air_resistance', {
        range: LIMITS.airResistance,
        set(value) {
          level.air_resistance = Math.round(value);
          if (level.air_resistance === 0) delete level.air_resistance;
        },
      }),
      whole('score_target', LIMITS.score),
      star(0),
      star(1),
    ];
  }

  /**
   * Builds the controls anew only when other fields are wanted, so that the focus stays.
   * @param {HTMLElement} container
   * @param {Field[]} fields
   */
  show(container, fields) {
    const controls = new Map(
      [...container.children].map((label) => [/** @type {HTMLElement} */ (label).dataset.field, label]),
    );
    this.shown.set(container, fields);
    for (const [name, label] of controls) if (!fields.some((field) => field.name === name)) label.remove();
    for (const [index, field] of fields.entries()) {
      const label = controls.get(field.name) ?? this.build(container, field);
      if (container.children[index] !== label) container.insertBefore(label, container.children[index] ?? null);
      const { value, range } = field;
      Object.assign(
        find('input, select', label),
        typeof value === 'boolean' ? { checked: value } : { value },
        range && { min: range[0], max: range[1] },
      );
    }
  }

  /**
   * @param {HTMLElement} container
   * @param {Field} field
   */
  build(container, { name, value, choices }) {
    const type = { string: 'text', number: 'number', boolean: 'checkbox' }[/** @type {'string'} */ (typeof value)];
    const input = make('input', { type, step: 'any', dir: type === 'text' ? 'auto' : '', maxLength: LIMITS.name });
    const control = choices ? make('select', {}, ...choices.map(([choice, text]) => new Option(text, choice))) : input;
    // A name is saved as it is typed, and a number only when it is complete.
    control.addEventListener(control.type === 'text' ? 'input' : 'change', () => {
      const field = this.shown.get(container)?.find((shown) => shown.name === name);
      const typed = field?.range
        ? clamp(input.valueAsNumber, field.range[0], field.range[1])
        : type === 'checkbox'
          ? input.checked
          : control.value;
      if (!Number.isNaN(typed)) field?.set(/** @type {never} */ (typed));
      this.draft.commit(`field ${name}`);
    });
    const label = make('label', {}, make('span', {}, t(`slingshot.field.${name}`)), control);
    label.dataset.field = name;
    return label;
  }

  showBirds() {
    const { birds } = this.draft.level;
    for (const button of this.kinds) button.setAttribute('aria-disabled', String(birds.length >= LIMITS.birds));
    if (this.birdsShown === birds.join()) return;
    this.birdsShown = birds.join();
    const buttons = birds.map((bird, index) =>
      pictureButton(
        portraitOf(bird),
        t('slingshot.editor.remove-bird', index + 1, t(`slingshot.bird.${bird}`)),
        ({ detail }) => {
          this.draft.level.birds.splice(index, 1);
          this.draft.commit();
          if (detail === 0) (birds.length > 1 ? find('#birds button') : this.kinds[0]).focus();
        },
      ),
    );
    buttons[0].disabled = birds.length === 1;
    find('#birds').replaceChildren(...buttons);
  }
}
