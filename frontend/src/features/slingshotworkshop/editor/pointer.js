import { followGestures } from '../../../games/slingshot/view/gestures.js';
import { handlesOf, holdHandle } from './handles.js';
import { confine, distanceTo, isGust, itemsOf } from './pieces.js';
import { snapOf } from './snapping.js';

/** @import { Point } from '../../../games/slingshot/types.js' */
/** @import { Drag } from '../../../games/slingshot/view/gestures.js' */
/** @import { Bench } from './bench.js' */
/** @import { Item } from './pieces.js' */

/** In CSS pixels: how near a press must be, how far it must move to be a drag, and from how far edges attract. */
const REACH = { mouse: 9, touch: 18 };
const SLOP = 4;
const MAGNET = 9;

/**
 * What the mouse and fingers do on the bench: place, choose, move, resize and turn.
 * @param {Bench} bench
 * @param {{ armed: () => Item | null, disarm: () => void, full: () => void }} palette
 */
export function followHands(bench, palette) {
  const { draft, camera, viewport } = bench;

  /** @type {(point: Point, reach: number) => Item | undefined} */
  function itemAt(point, reach) {
    const items = itemsOf(draft.level).reverse();
    const near = items.filter((item) => distanceTo(item, point) <= reach / camera.look.scale);
    return near.sort(
      (one, other) => Number(isGust(one)) - Number(isGust(other)) || distanceTo(one, point) - distanceTo(other, point),
    )[0];
  }

  /** @type {(point: Point, reach: number) => ReturnType<typeof handlesOf>[number] | undefined} */
  function handleAt(point, reach) {
    if (draft.chosen.length !== 1 || distanceTo(draft.chosen[0], point) === 0) return undefined;
    const gap = (/** @type {Point} */ { x, y }) => Math.hypot(x - point.x, y - point.y) * camera.look.scale;
    return handlesOf(draft.chosen[0], camera.look.scale)
      .filter((handle) => gap(handle) <= reach + (handle.turns ? 4 : 0))
      .sort((one, other) => gap(one) - gap(other))[0];
  }

  /** @param {Item[]} items */
  function settle(items) {
    const snap = bench.snaps ? snapOf(items, draft.level, MAGNET / camera.look.scale) : { x: 0, y: 0, guides: {} };
    for (const item of items) confine(Object.assign(item, { x: item.x + snap.x, y: item.y + snap.y }), draft.level);
    bench.guides = snap.guides;
  }

  /** @type {(point: Point) => Item | null} */
  function armedAt({ x, y }) {
    const armed = palette.armed();
    const item = armed && { ...armed, x: Math.round(x), y: Math.round(y) };
    if (item) settle([item]);
    return item;
  }

  /**
   * @param {Point} pressed on the canvas
   * @param {(to: Point) => void} move gets a point in the level
   * @param {() => void} [clicked] if it never moved
   * @returns {Drag}
   */
  function dragging(pressed, move, clicked) {
    let hasMoved = false;
    const tidy = () => Object.assign(bench, { guides: {}, marquee: null });
    return {
      move(point) {
        hasMoved ||= Math.hypot(point.x - pressed.x, point.y - pressed.y) > SLOP;
        if (hasMoved) move(camera.toLevel(point));
        bench.refresh();
      },
      end() {
        tidy();
        if (!hasMoved) clicked?.();
        draft.commit();
      },
      cancel() {
        tidy();
        draft.revert();
      },
    };
  }

  /** @type {(from: Point) => (to: Point) => void} */
  function carry(from) {
    const starts = draft.chosen.map((item) => ({ item, x: item.x, y: item.y }));
    return (to) => {
      for (const { item, x, y } of starts)
        Object.assign(item, { x: x + Math.round(to.x - from.x), y: y + Math.round(to.y - from.y) });
      settle(draft.chosen);
    };
  }

  /** @type {(from: Point) => (to: Point) => void} */
  function lasso(from) {
    const kept = draft.chosen;
    return (to) => {
      const [left, right, top, bottom] = [
        Math.min(from.x, to.x),
        Math.max(from.x, to.x),
        Math.min(from.y, to.y),
        Math.max(from.y, to.y),
      ];
      bench.marquee = { left, right, top, bottom };
      const inside = itemsOf(draft.level).filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom);
      draft.chosen = [...new Set([...kept, ...inside])];
    };
  }

  followGestures(viewport, {
    press(pressed, { pointerType, shiftKey }) {
      const point = camera.toLevel(pressed);
      const reach = pointerType === 'touch' ? REACH.touch : REACH.mouse;
      viewport.stage.container.focus({ preventScroll: true });
      bench.ghost = null;

      const placed = armedAt(point);
      if (placed) {
        if (!shiftKey) palette.disarm();
        if (draft.add([placed])) return dragging(pressed, carry(point));
        palette.full();
        return null;
      }
      const handle = handleAt(point, reach);
      if (handle) {
        const pull = holdHandle(draft.chosen[0], handle, point, draft.level);
        return dragging(pressed, (to) => pull(to, bench.snaps));
      }
      const item = itemAt(point, reach);
      if (item) {
        const others = draft.chosen.filter((chosen) => chosen !== item);
        const wasChosen = others.length < draft.chosen.length;
        if (!wasChosen) draft.choose(shiftKey ? [...others, item] : [item]);
        return dragging(pressed, carry(point), () => wasChosen && draft.choose(shiftKey ? others : [item]));
      }
      if (pointerType === 'touch') return null;
      if (!shiftKey) draft.choose([]);
      return dragging(pressed, lasso(point));
    },
    hover(onCanvas) {
      const point = onCanvas && camera.toLevel(onCanvas);
      const hadGhost = bench.ghost !== null;
      bench.guides = {};
      bench.ghost = point && armedAt(point);
      const cursor = point && (handleAt(point, REACH.mouse) ? 'pointer' : itemAt(point, REACH.mouse) && 'move');
      viewport.stage.canvas.style.cursor = bench.ghost ? 'copy' : (cursor ?? '');
      if (hadGhost || bench.ghost) bench.refresh();
    },
    click: () => draft.choose([]),
    steered() {
      bench.isSteered = true;
    },
  });
}
