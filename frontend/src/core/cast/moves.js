// How a part of a set may move, about its own origin. Each ends where the part stands in the set's last picture.

const SPRING = 'cubic-bezier(0.25, 1.35, 0.5, 1)';

/** @param {...string} transforms */
const through = (...transforms) => transforms.map((transform) => ({ transform, easing: 'ease-in-out' }));
/** @type {(transform: string, easing?: string) => Keyframe[]} */
const from = (transform, easing = SPRING) => [{ transform, opacity: 0, easing }, { transform: 'none' }];

/** @typedef {{ ms: number, frames: Keyframe[], times?: number }} Move */

/** @satisfies {Record<string, Move>} */
export const MOVES = {
  pop: { ms: 420, frames: from('scale(0)') },
  fade: { ms: 600, frames: from('none', 'ease-out') },
  rise: { ms: 800, frames: from('translateY(90px)', 'ease-out') },
  grow: { ms: 600, frames: from('scaleY(0)') },
  fromLeft: { ms: 600, frames: from('translateX(-190px) rotate(-16deg)') },
  fromRight: { ms: 600, frames: from('translateX(190px) rotate(16deg)') },
  drop: {
    ms: 520,
    frames: [
      { transform: 'translateY(-190px)', opacity: 0, easing: 'ease-in' },
      { transform: 'none', opacity: 1, offset: 0.6, easing: 'ease-out' },
      { transform: 'translateY(-12px)', offset: 0.8, easing: 'ease-in' },
      { transform: 'none' },
    ],
  },
  jump: {
    ms: 560,
    times: 3,
    frames: through('none', 'scale(1.12, 0.84)', 'translateY(-30px) scale(0.94, 1.08)', 'translateY(-22px)', 'none'),
  },
  hop: { ms: 380, frames: through('none', 'scale(1.1, 0.88)', 'translateY(-14px)', 'none') },
  sway: { ms: 700, times: 3, frames: through('none', 'rotate(-7deg)', 'rotate(7deg)', 'none') },
  sigh: { ms: 1000, times: 2, frames: through('none', 'scale(0.97, 1.07)', 'scale(1.05, 0.92)', 'none') },
  float: { ms: 1000, times: 2, frames: through('none', 'translateY(-12px)', 'none') },
  bow: { ms: 900, frames: through('none', 'rotate(24deg)', 'rotate(24deg)', 'none') },
  charge: {
    ms: 700,
    frames: through('none', 'translateX(-24px) rotate(-10deg)', 'translateX(34px) rotate(14deg)', 'none'),
  },
  loop: {
    ms: 1100,
    frames: [
      { transform: 'translateY(-70px) rotate(-1turn) translateY(70px) scale(0.2)', easing: 'ease-in-out' },
      { transform: 'translateY(-70px) rotate(0turn) translateY(70px) scale(1)' },
    ],
  },
  orbit: { ms: 1700, frames: through('rotate(-2turn)', 'rotate(0turn)') },
  turn: { ms: 2600, frames: [{ transform: 'rotate(-40deg)' }, { transform: 'none' }] },
  /** For a part that the last picture shows faint. */
  dim: { ms: 1000, frames: [{ opacity: 1 }, {}] },
  /** These three are for parts that the last picture does not show. */
  burst: {
    ms: 750,
    frames: [
      { transform: 'scale(0)', opacity: 1, easing: 'ease-out' },
      { opacity: 1, offset: 0.6 },
      { transform: 'scale(1.3)' },
    ],
  },
  fall: {
    ms: 600,
    times: 3,
    frames: [{ transform: 'none' }, { opacity: 1, offset: 0.2 }, { transform: 'translateY(70px)' }],
  },
  ascend: {
    ms: 1700,
    frames: [
      { transform: 'none' },
      { opacity: 1, offset: 0.15 },
      { opacity: 1, offset: 0.8 },
      { transform: 'translate(14px, -300px)' },
    ],
  },
};
